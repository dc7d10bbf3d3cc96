import { type BoardOrder, boardOrderSchema } from '@duelog/contracts';
import { defineView, type ViewBatch } from '@duelog/event-log';
import type { Change } from '../domain/scorebook.js';
import { type Standing, valueOf } from '../domain/standing.js';
import { placeKey, standingId } from './keys.js';

export interface StandingRow {
  _id: string;
  standing: Standing;
  /** Its `placeKey` in each order that lists it. */
  places: Partial<Record<BoardOrder, string>>;
}

export const BY_PLAYER_AND_SEASON = { 'standing.playerId': 1, 'standing.season': 1, _id: 1 } as const;

export const standingsView = defineView<StandingRow>(
  'standings',
  [BY_PLAYER_AND_SEASON],
  ...boardOrderSchema.options.map((by) => [{ [`places.${by}`]: 1 }, { sparse: true }] as const),
);

export function writeStandings(changes: readonly Change[], batch: ViewBatch): void {
  // The driver makes a round trip for each run of writes of one kind.
  for (const { before, after } of changes) if (!before) batch.insert(standingsView, rowOf(after));
  for (const { before, after } of changes) {
    if (!before) continue;
    const { _id, ...replacement } = rowOf(after);
    batch.write(standingsView, { replaceOne: { filter: { _id }, replacement } });
  }
}

function rowOf(standing: Standing): StandingRow {
  const places: StandingRow['places'] = {};
  for (const by of boardOrderSchema.options) {
    const value = valueOf(standing, by);
    if (value !== undefined) places[by] = placeKey(standing, value, standing.playerId);
  }
  return { _id: standingId(standing.playerId, standing), standing, places };
}
