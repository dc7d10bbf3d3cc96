import type { AccountsEvent, Recorded } from '@duelog/contracts';
import { EventStore } from '@duelog/event-store';
import { Reaction } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { possibleKeys } from '../domain/identity.js';
import { Erasables } from '../storage/erasables.js';

const byPlayer = ({ data }: { data: { playerId: string } }) => [data.playerId];

/** Erases the text that an event has superseded. A nickname's key goes first, while its text can still be read. */
@Controller()
export class ErasureReaction {
  constructor(
    private readonly store: EventStore<AccountsEvent>,
    private readonly erasables: Erasables,
  ) {}

  @Reaction('accounts', ['PasswordChanged'], byPlayer)
  async erasePassword({ data }: Recorded<'PasswordChanged'>) {
    if (data.previousPasswordId) await this.erasables.erase([data.previousPasswordId]);
  }

  @Reaction('accounts', ['ProfileChanged'], byPlayer)
  async erasePersonalFields({ data: { personalId, previousPersonalId } }: Recorded<'ProfileChanged'>) {
    if (previousPersonalId && previousPersonalId !== personalId)
      await this.erasables.erase([previousPersonalId]);
  }

  @Reaction('accounts', ['PlayerRenamed'], byPlayer)
  async eraseNickname({ data, position }: Recorded<'PlayerRenamed'>) {
    const [previous, next] = await Promise.all(
      [data.previousNicknameId, data.nicknameId].map((id) => this.erasables.textOf(id)),
    );
    if (previous && next) {
      const kept = possibleKeys(next);
      for (const key of possibleKeys(previous))
        if (!kept.includes(key)) await this.free(key, data.playerId, position);
    }
    await this.erasables.erase([data.previousNicknameId]);
  }

  @Reaction('accounts', ['PlayerDeleted'], byPlayer)
  async eraseEverything({ data: { playerId }, position }: Recorded<'PlayerDeleted'>) {
    for (const key of (await this.erasables.nicknamesOf(playerId)).flatMap(possibleKeys))
      await this.free(key, playerId, position);
    await this.erasables.eraseAllOf(playerId);
  }

  /** If this runs late, the nickname may have a new owner, whose key must stay. */
  private async free(key: string, playerId: string, freedAt: number): Promise<void> {
    const holder = await this.store.log.holderOf(key);
    if (holder && holder.position < freedAt && holder.events[0]?.data.playerId === playerId) {
      await this.store.log.releaseKey(key, holder.position);
    }
  }
}
