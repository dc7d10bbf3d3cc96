import type { Pair, Side } from '@duelog/contracts';
import type { Clock } from '@duelog/game-kit';

export const FIRST_MOVE_MS = 30_000;

/** As much of a table as its clocks depend on. */
interface Timed {
  terms: { clock: Clock | null; silenceMs: number };
  turnBeganMs: number;
  toMove: Side[];
  hasMoved: Pair<boolean>;
  clocks: Pair<number> | null;
}

export interface Deadline {
  atMs: number;
  /** Both, if they run out together. */
  sides: Side[];
  isFirstMove: boolean;
}

const inMs = (seconds: number) => Math.round(seconds * 1_000);

export function startingClocks(clock: Clock | null): Pair<number> | null {
  if (!clock) return null;
  const leftMs = inMs('seconds' in clock ? clock.seconds : clock.perMoveSeconds);
  return [leftMs, leftMs];
}

/** Table time can step back a little, when an outage is credited. Nobody gains by that. */
export function clocksAt({ clocks, toMove, turnBeganMs }: Timed, nowMs: number): Pair<number> | null {
  const spentMs = Math.max(nowMs - turnBeganMs, 0);
  const left = (leftMs: number, side: Side) =>
    toMove.includes(side) ? Math.max(leftMs - spentMs, 0) : leftMs;
  return clocks && [left(clocks[0], 1), left(clocks[1], 2)];
}

export function clockAfterMove(table: Timed, side: Side, nowMs: number): number | null {
  const { clock } = table.terms;
  const leftMs = clocksAt(table, nowMs)?.[side - 1];
  if (!clock || leftMs === undefined) return null;
  return leftMs + ('seconds' in clock ? inMs(clock.increment ?? 0) : 0);
}

/** The first moment at which a side that is to move is too late. */
export function deadlineOf({ terms, turnBeganMs, toMove, hasMoved, clocks }: Timed): Deadline | undefined {
  const limits = toMove.map((side) => {
    const leftMs = clocks?.[side - 1] ?? terms.silenceMs;
    const isFirstMove = !hasMoved[side - 1];
    return {
      side,
      isFirstMove,
      atMs: turnBeganMs + (isFirstMove ? Math.min(FIRST_MOVE_MS, leftMs) : leftMs),
    };
  });
  const atMs = Math.min(...limits.map((limit) => limit.atMs));
  const first = limits.filter((limit) => limit.atMs === atMs);
  if (first.length === 0) return undefined;
  return {
    atMs,
    sides: first.map(({ side }) => side),
    isFirstMove: first.some(({ isFirstMove }) => isFirstMove),
  };
}

export function isOverdue(table: Timed, nowMs: number): boolean {
  return nowMs >= (deadlineOf(table)?.atMs ?? Infinity);
}
