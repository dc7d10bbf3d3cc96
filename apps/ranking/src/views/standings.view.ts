import { bySubject, defineView, type ViewBatch } from '@duelog/event-log';
import type { Change } from '../domain/scorebook.js';
import { type Order, ORDERS, type Standing, valueOf } from '../domain/standing.js';
import { placeKey, playerIn, standingId } from './keys.js';

export interface StandingRow {
  _id: string;
  standing: Standing;
  /** Its `placeKey` in each order that lists it. */
  places: Partial<Record<Order, string>>;
}

export const BY_PLAYER_AND_SEASON = { 'standing.playerId': 1, 'standing.season': 1, _id: 1 } as const;
export const BY_LAPSE = { 'standing.establishedUntilMs': 1 } as const;

/** Those that are still placed as established, though they no longer are at this time. */
export const lapsedBy = (atMs: number) => ({ 'standing.establishedUntilMs': { $gt: 0, $lte: atMs } });

export const standingsView = bySubject(
  ({ _id }) => typeof _id === 'string' && playerIn(_id),
  defineView<StandingRow>(
    'standings',
    [BY_PLAYER_AND_SEASON],
    [BY_LAPSE, { partialFilterExpression: { 'standing.establishedUntilMs': { $gt: 0 } } }],
    ...ORDERS.map((by) => [{ [`places.${by}`]: 1 }, { sparse: true }] as const),
  ),
);

export function writeStandings(changes: readonly Change[], batch: ViewBatch): void {
  // The driver makes a round trip for each run of writes of one kind.
  for (const { before, after } of changes) if (after && !before) batch.insert(standingsView, rowOf(after));
  for (const { before, after } of changes)
    if (before && !after) batch.delete(standingsView, standingId(before.playerId, before));
  const rows = changes.flatMap(({ before, after }) => (before && after ? rowOf(after) : []));
  // In the order of their ids, MongoDB finds each near the one before.
  for (const { _id, ...replacement } of rows.sort((a, b) => (a._id < b._id ? -1 : 1)))
    batch.write(standingsView, { replaceOne: { filter: { _id }, replacement } });
}

function rowOf(standing: Standing): StandingRow {
  const places: StandingRow['places'] = {};
  for (const by of ORDERS) {
    const value = valueOf(standing, by);
    if (value !== undefined) places[by] = placeKey(standing, value, standing.playerId);
  }
  return { _id: standingId(standing.playerId, standing), standing, places };
}
