import type { Recorded } from '@duelog/contracts';
import { byRow, defineView, type ViewBatch } from '@duelog/event-log';
import { Projects, View } from '@duelog/service-kit';

export const LOTS = 2 ** 32;

/** Who is online, as accounts' log tells it. */
export interface PresenceRow {
  _id: string;
  online: boolean;
  /** The position of the last change. */
  position: number;
  lot: number;
}

/** What one player takes into matches of one game. */
export interface KitRow {
  _id: string;
  playerId: string;
  game: string;
  profileId: string;
  /** JSON. */
  loadout: string;
  level: number;
  lot: number;
}

export const presenceView = byRow(defineView<PresenceRow>('presence', [{ online: 1, lot: 1 }]));

export const kitsView = byRow(defineView<KitRow>('kits', [{ game: 1, level: 1, lot: 1 }], [{ playerId: 1 }]));

export function kitId(game: string, playerId: string): string {
  return `${game}/${playerId}`;
}

/** A fixed, random place in a ring of players, where a draw can start anywhere. An id ends in random bits. */
function lotOf(playerId: string): number {
  return Number.parseInt(playerId.slice(-8), 16) || 0;
}

@Projects(presenceView, kitsView)
export class RosterView {
  @View('accounts', ['PresenceChanged', 'LoadoutChanged', 'PlayerDeleted'])
  project(events: Recorded<'PresenceChanged' | 'LoadoutChanged' | 'PlayerDeleted'>[], batch: ViewBatch) {
    for (const { type, data, position } of events) {
      const { playerId } = data;
      const lot = lotOf(playerId);
      if (type === 'PresenceChanged') {
        batch.set(presenceView, playerId, { online: data.online, position, lot }, { upsert: true });
      } else if (type === 'PlayerDeleted') {
        batch.delete(presenceView, playerId);
        batch.write(kitsView, { deleteMany: { filter: { playerId } } });
      } else if (data.loadout === null) {
        batch.delete(kitsView, kitId(data.game, playerId));
      } else {
        const { game, profileId, level } = data;
        const kit = { playerId, game, profileId, loadout: JSON.stringify(data.loadout), level, lot };
        batch.set(kitsView, kitId(game, playerId), kit, { upsert: true });
      }
    }
  }
}
