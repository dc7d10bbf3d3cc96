import type { Table } from '@duelog/client';
import type { Side } from '../matches/sides.js';

/** A table with no clock shows one from this close to its expiry. */
const NEAR_EXPIRY_MS = 60_000;

type Timed = Pick<Table, 'clocks' | 'toMove' | 'expiresInMs'>;

/** Nothing but a first move is due before a running clock runs out. */
export const awaitsFirstMove = ({ clocks, toMove, expiresInMs }: Timed) =>
  clocks !== null && expiresInMs !== null && toMove.every((side) => expiresInMs < (clocks[side - 1] ?? 0));

/** What a side's clock shows: the time that it really has, if a deadline comes sooner. */
export function timeLeftMs(table: Timed, side: Side): number | undefined {
  const { clocks, toMove, expiresInMs } = table;
  const clockMs = clocks?.[side - 1];
  if (expiresInMs === null || !toMove.includes(side)) return clockMs;
  return (clocks ? awaitsFirstMove(table) : expiresInMs <= NEAR_EXPIRY_MS) ? expiresInMs : clockMs;
}
