import type { AccountsEvent, Recorded } from '@duelog/contracts';
import { EventStore } from '@duelog/event-store';
import { Reaction } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { identityKey } from '../commands/ways-in.js';
import { possibleKeys } from '../domain/identity.js';
import { playerStream } from '../domain/player.js';
import { Erasables } from '../storage/erasables.js';

const byPlayer = ({ data }: { data: { playerId: string } }) => [data.playerId];

/** Erases the text that an event has superseded. The key of a nickname or an identity goes first, while its text can still be read. */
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

  @Reaction('accounts', ['IdentityUnlinked'], byPlayer)
  async eraseIdentity({ data: { playerId, identityId }, position }: Recorded<'IdentityUnlinked'>) {
    const text = await this.erasables.textOf(identityId);
    if (text) await this.free(identityKey(text), playerId, position);
    await this.erasables.erase([identityId]);
  }

  @Reaction('accounts', ['MergeWithdrawn'], byPlayer)
  async eraseReason({ data }: Recorded<'MergeWithdrawn'>) {
    await this.erasables.erase([data.noteId]);
  }

  @Reaction('accounts', ['PlayerDeleted'], byPlayer)
  async eraseEverything({ data: { playerId }, position }: Recorded<'PlayerDeleted'>) {
    const nicknames = await this.erasables.textsOf(playerId, 'nickname');
    const identities = await this.erasables.textsOf(playerId, 'identity');
    for (const key of [...nicknames.flatMap(possibleKeys), ...identities.map(identityKey)])
      await this.free(key, playerId, position);
    await this.erasables.eraseAllOf(playerId);
  }

  /** If this runs late, the key may have a new owner, and must then stay. */
  private async free(key: string, playerId: string, freedAt: number): Promise<void> {
    const holder = await this.store.log.holderOf(key);
    if (holder && holder.position < freedAt && playerStream.idsOf(holder.events[0]!).includes(playerId)) {
      await this.store.log.releaseKey(key, holder.position);
    }
  }
}
