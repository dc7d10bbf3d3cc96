import type { Order, Table } from '../domain/standing.js';

const VALUE_CEILING = 5_000_000_000;
const VALUE_DIGITS = 10;

/** As JSON, no name of a board or season can make one table's key the beginning of another's. */
export function tableKey({ board, season }: Table): string {
  return JSON.stringify(season === null ? [board] : [board, season]);
}

export function standingId(playerId: string, table: Table): string {
  return `${playerId}/${tableKey(table)}`;
}

export function playerIn(standingId: string): string {
  return standingId.slice(0, standingId.indexOf('/'));
}

/** Sorts as a board is listed: by table, then by value downwards, then by player. */
export function placeKey(table: Table, value: number, playerId: string): string {
  return `${tableKey(table)}/${String(VALUE_CEILING - value).padStart(VALUE_DIGITS, '0')}/${playerId}`;
}

export function histogramKey(table: Table, by: Order): string {
  return `${tableKey(table)}/${by}`;
}

/** The range of the keys that go on from this one with a slash. */
export function under(key: string): { $gt: string; $lt: string } {
  return { $gt: `${key}/`, $lt: `${key}0` };
}
