import type { Pair, Result } from '@duelog/contracts';
import { nicknameSchema } from '@duelog/contracts/nickname';
import { spellingOf } from '@duelog/contracts/same-name';
import type { Problem } from '@duelog/table-reader';
import { cached } from './cached.js';
import type { DateColumn } from './date-column.js';
import { type Outcomes, tidyName } from './outcomes.js';
import type { ResultsTable, TableRow } from './results-table.js';
import { problem } from './sentences.js';
import { isPlaceholder } from './words.js';

/** What the API allows a match's data. */
const MAX_KEPT_BYTES = 16 * 1_024;
const utf8 = new TextEncoder();

export interface PlayedRow {
  row: number;
  playedAt: string;
  players: Pair<string>;
  result: Result;
  /** The match's data, as JSON. */
  kept?: string;
}

/** A match, with what says where it stands in its day. */
export interface ReadRow {
  played: PlayedRow;
  cells: TableRow;
  hasTime: boolean;
}

/** Sorts a table's rows into matches, rows that are no game, and problems. */
export class RowReader {
  readonly read: ReadRow[] = [];
  readonly skipped: Problem[] = [];
  readonly problems: Problem[] = [];
  readonly respelt = new Map<string, Problem>();
  readonly #names = cached((cell) => {
    const name = tidyName(cell);
    if (cell.includes('/') && !name.includes('/')) this.respelt.set(name, problem({}, 'respelt', cell, name));
    return {
      name,
      spelling: spellingOf(name),
      isPlaceholder: isPlaceholder(name),
      fault: nicknameSchema.safeParse(name).error?.issues[0]?.message,
    };
  });

  constructor(
    private readonly table: ResultsTable,
    private readonly dates: DateColumn,
    private readonly outcomes: Outcomes,
  ) {}

  take(cells: TableRow): void {
    const noGame = this.outcomes.whyNoGame(cells, this.dates.isAhead(cells));
    if (noGame) return void this.skipped.push(noGame);

    const { row, kept } = cells;
    const sides = [this.#names(cells.player1), this.#names(cells.player2)] as const;
    const when = this.dates.read(cells);
    const result = this.outcomes.read(cells);
    const problems = 'message' in when ? [when] : [];
    for (const [index, { name, fault }] of sides.entries()) {
      if (!fault) continue;
      const place = {
        row,
        column:
          this.table.headerOf(index === 0 ? 'player1' : 'player2') ??
          this.table.headerOf(index === 0 ? 'winner' : 'loser'),
      };
      problems.push(name ? problem(place, 'notAName', name, fault) : problem(place, 'emptyCell'));
    }
    if (sides[0].name && sides[0].spelling === sides[1].spelling)
      problems.push(problem(cells, 'bothSides', sides[0].name));
    if (typeof result === 'object') problems.push(...result);
    if (kept && kept.length * 3 > MAX_KEPT_BYTES && utf8.encode(kept).length > MAX_KEPT_BYTES)
      problems.push(problem(cells, 'tooMuchKept', MAX_KEPT_BYTES));

    if (problems.length === 0 && !('message' in when) && typeof result === 'number') {
      const players: Pair<string> = [sides[0].name, sides[1].name];
      const played = { row, playedAt: new Date(when.playedAtMs).toISOString(), players, result, kept };
      return void this.read.push({ played, cells, hasTime: when.hasTime });
    }
    // A bye's row may say anything. A good row is left to the roster, since a member may be called Bye.
    const missing = sides.find(({ isPlaceholder }) => isPlaceholder);
    if (missing) this.skipped.push(problem(cells, 'noOpponent', missing.name));
    else this.problems.push(...problems);
  }
}
