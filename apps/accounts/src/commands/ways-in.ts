import { type AccountsEvent, findEvent, type WayIn } from '@duelog/contracts';
import { EventStore } from '@duelog/event-store';
import { digestOf } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { holds } from '../domain/links.js';
import { Players } from './players.js';

/** What the erasable document of a way in holds: who vouches for it, and for whom. */
export function textOfWay(way: WayIn): string {
  return JSON.stringify(
    'deviceSecret' in way
      ? { realm: 'device', subject: digestOf(way.deviceSecret) }
      : { realm: way.issuer ? `oidc ${way.issuer}` : `referee ${way.provider}`, subject: way.subject },
  );
}

/** The key that gives a way in one owner. */
export function identityKey(text: string): string {
  return `identity/${digestOf(text)}`;
}

/** Finds who a device's secret or an outside identity belongs to, from the log itself. */
@Injectable()
export class WaysIn {
  constructor(
    private readonly store: EventStore<AccountsEvent>,
    private readonly players: Players,
  ) {}

  async ownerOf(text: string): Promise<{ playerId: string; wayId: string } | undefined> {
    const key = identityKey(text);
    const holder = await this.store.log.holderOf(key);
    if (!holder) return undefined;
    const link = findEvent(holder.events, 'IdentityLinked');
    const arrival = findEvent(holder.events, 'PlayerRegistered');
    const { playerId } = link ?? arrival!;
    const wayId = link?.identityId ?? arrival!.deviceId!;
    if (holds(await this.players.load(playerId), wayId)) return { playerId, wayId };
    await this.store.log.releaseKey(key, holder.position);
    return undefined;
  }
}
