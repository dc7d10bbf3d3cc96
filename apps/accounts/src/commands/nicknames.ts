import { randomInt } from 'node:crypto';
import { type AccountsEvent, isRefusal, nicknameSchema, type Refusal, spellingOf } from '@duelog/contracts';
import { type Decision, EventStore } from '@duelog/event-store';
import { Injectable } from '@nestjs/common';
import { nicknameKey, nicknameTaken } from '../domain/identity.js';
import type { Player } from '../domain/player.js';
import { Directory } from '../queries/directory.js';
import { Erasables } from '../storage/erasables.js';

/** Each try has one digit more than the last. */
const NUMBER_DIGITS = [4, 5, 6, 7, 8, 9, 10];

/** Gives each name one owner. */
@Injectable()
export class Nicknames {
  constructor(
    private readonly store: EventStore,
    private readonly directory: Directory,
    private readonly erasables: Erasables,
  ) {}

  /** Runs a decider that renames the player, unless they are called exactly so already or the name is taken. */
  async change(
    player: Player,
    nickname: string,
    decide: (previousNicknameId: string) => AccountsEvent[] | Refusal,
  ): Promise<Decision<AccountsEvent> | Refusal> {
    const current = (await this.erasables.textOf(player.nicknameId)) ?? '';
    if (current === nickname) return { events: [] };
    const keys = await this.claim(nickname, { id: player.id, nickname: current });
    if (isRefusal(keys)) return keys;
    const events = decide(player.nicknameId!);
    return isRefusal(events) ? events : { events, keys };
  }

  /** For a player who fills in no form: the name that they wish if it is free, or else one with a number. */
  async invent(wished: string | undefined, fallback: string) {
    const stem = wished && nicknameSchema.safeParse(`${wished} 1234567890`).success ? wished : fallback;
    const numbered = NUMBER_DIGITS.map((digits) => `${stem} ${randomInt(10 ** (digits - 1), 10 ** digits)}`);
    for (const nickname of wished ? [wished, ...numbered] : numbered) {
      const keys = await this.claim(nickname);
      if (!isRefusal(keys)) return { nickname, keys };
    }
    return nicknameTaken();
  }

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
    if (namesakes.some(({ _id }) => _id !== renamed?.id)) return nicknameTaken();
    if (!holder) return [key];
    // A new spelling of the player's own nickname keeps the key that they hold.
    return renamed && nicknameKey(renamed.nickname) === key ? [] : nicknameTaken();
  }
}
