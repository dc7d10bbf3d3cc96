import { type Refusal, spellingOf } from '@duelog/contracts';
import { EventStore } from '@duelog/event-store';
import { Injectable } from '@nestjs/common';
import { nicknameKey, nicknameTaken } from '../domain/identity.js';
import { Directory } from '../queries/directory.js';

/** Gives each name one owner. */
@Injectable()
export class Nicknames {
  constructor(
    private readonly store: EventStore,
    private readonly directory: Directory,
  ) {}

  /**
   * The keys that a commit must take to give a player this nickname. The key settles every race. The view adds the
   * owners from release 0.1.0, whose keys may differ: they are all in it before the service answers.
   */
  async claim(nickname: string, renamed?: { id: string; nickname: string }): Promise<string[] | Refusal> {
    if (renamed && spellingOf(renamed.nickname) === spellingOf(nickname)) return [];
    const key = nicknameKey(nickname);
    const [holder, namesakes] = await Promise.all([
      this.store.log.holderOf(key),
      this.directory.namesakes(nickname),
    ]);
    if (namesakes.some(({ id }) => id !== renamed?.id)) return nicknameTaken();
    if (!holder) return [key];
    // A new spelling of the player's own nickname keeps the key that they hold.
    return renamed && nicknameKey(renamed.nickname) === key ? [] : nicknameTaken();
  }
}
