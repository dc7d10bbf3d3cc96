import { foldName, type Problem } from '@duelog/table-reader';
import { groupBy } from './batches.js';
import { cached } from './cached.js';
import { dayOf, readTime } from './dates.js';
import type { ResultsTable } from './results-table.js';
import type { PlayedRow, ReadRow } from './row-reader.js';
import { problem } from './sentences.js';

export interface OrderOptions {
  orderBy?: string;
  /** A day's games count from the bottom of the file upwards. */
  bottomUp?: boolean;
}

/** The end of a knock-out, which comes after any numbered round. */
const LAST_ROUNDS = [
  /^r128$|of128/,
  /^r64$|of64/,
  /^r32$|of32/,
  /^r16$|of16|last16/,
  /^qf|^quarter/,
  /^sf|^semi/,
  /^br$|bronze|third|3rdplace/,
  /^f$|^(the)?finals?$/,
];
const KNOCK_OUT_RANK = 1e15;

/** Where 7, "Round 3", PGN's 3.12, 18:30 or QF stands among its like. NaN for anything else. */
function rankOf(cell: string): number {
  const late = LAST_ROUNDS.findIndex((round) => round.test(foldName(cell)));
  if (late >= 0) return KNOCK_OUT_RANK + late;
  if (cell.includes(':')) return readTime(cell);
  const [, whole, part = 0] = /^\D*(\d+)(?:[.,](\d+))?\D*$/.exec(cell) ?? [];
  return Number(whole) + Number(part) / 1e6;
}

/**
 * Puts the matches in the order of play: by day, and within a day by the column asked for, or else by time, by the
 * matches' numbers, by their rounds, and last by the file.
 */
export function inOrderOfPlay(read: ReadRow[], table: ResultsTable, { orderBy, bottomUp }: OrderOptions) {
  const rank = cached(rankOf);
  const problems: Problem[] = [];
  const warnings = new Map<string, Problem>();
  const days = groupBy(bottomUp ? read.toReversed() : read, ({ played }) => [dayOf(played.playedAt)]);
  for (const { cells } of orderBy ? read : []) {
    if (Number.isNaN(rank(cells.number)))
      problems.push(
        problem({ row: cells.row, column: table.headerOf('number') }, 'notAnOrder', cells.number),
      );
  }
  const sorted = [...days.keys()].sort();
  const runsBackwards =
    !bottomUp && days.size > 1 && [...days.keys()].every((day, index) => day === sorted.at(-1 - index));

  function orderDay(rows: ReadRow[]): ReadRow[] {
    if (orderBy) return rows.sort((a, b) => rank(a.cells.number) - rank(b.cells.number));
    if (!playsTwice(rows, () => '')) return byTime(rows);
    // Numbers that begin again each round, and rounds in which somebody plays twice, do not give an order.
    const column = (['number', 'round'] as const).find(
      (column) =>
        rows.every(({ cells }) => !Number.isNaN(rank(cells[column]))) &&
        (column === 'round'
          ? !playsTwice(rows, ({ cells }) => `${cells.event}/${cells.round}`)
          : new Set(rows.map(({ cells }) => `${cells.event}/${cells.number}`)).size === rows.length),
    );
    const hasTimes = rows.every(({ hasTime }) => hasTime);
    if (!column) {
      if (runsBackwards && !hasTimes) warnings.set('backwards', problem({}, 'newestFirst'));
      return byTime(rows);
    }
    const events = new Map(
      [...new Set(rows.map(({ cells }) => cells.event))].map((event, index) => [event, index]),
    );
    const ranked = rows.toSorted(
      (a, b) =>
        events.get(a.cells.event)! - events.get(b.cells.event)! ||
        rank(a.cells[column]) - rank(b.cells[column]),
    );
    if (!hasTimes && ranked.some((row, index) => row !== rows[index]))
      warnings.set(column, problem({}, 'reordered', table.headerOf(column)!));
    return byTime(ranked);
  }

  const rows: PlayedRow[] = sorted.flatMap((day) => orderDay(days.get(day)!).map(({ played }) => played));
  return { rows, problems, warnings: [...warnings.values()] };
}

/** A day on which only some games have a time is left as it is. */
function byTime(rows: ReadRow[]): ReadRow[] {
  if (!rows.every(({ hasTime }) => hasTime)) return rows;
  return rows.sort(
    ({ played: a }, { played: b }) => Number(a.playedAt > b.playedAt) - Number(a.playedAt < b.playedAt),
  );
}

function playsTwice(rows: ReadRow[], groupOf: (row: ReadRow) => string): boolean {
  return (
    new Set(rows.flatMap((row) => row.played.players.map((name) => `${groupOf(row)}/${name}`))).size <
    2 * rows.length
  );
}
