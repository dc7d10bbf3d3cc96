import type { Recorded } from '@duelog/contracts';
import { defineView, View, type ViewBatch } from '@duelog/event-log';
import { Controller } from '@nestjs/common';
import { Schema } from 'mongoose';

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

export const presenceView = defineView(
  'presence',
  new Schema<PresenceRow>({ _id: String, online: Boolean, position: Number, lot: Number }).index({
    online: 1,
    lot: 1,
  }),
);

export const kitsView = defineView(
  'kits',
  new Schema<KitRow>({
    _id: String,
    playerId: String,
    game: String,
    profileId: String,
    loadout: String,
    level: Number,
    lot: Number,
  })
    .index({ game: 1, level: 1, lot: 1 })
    .index({ playerId: 1 }),
);

export function kitId(game: string, playerId: string): string {
  return `${game}/${playerId}`;
}

/** A fixed, random place in a ring of players, where a draw can start anywhere. An id ends in random bits. */
function lotOf(playerId: string): number {
  return Number.parseInt(playerId.slice(-8), 16) || 0;
}

@Controller()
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
