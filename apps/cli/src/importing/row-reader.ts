import { nicknameSchema, type Pair, type Result, spellingOf } from '@duelog/contracts';
import type { Problem, Row, Table } from '@duelog/table-reader';
import { quoted } from './bad-file.js';
import type { Column } from './columns.js';
import type { DateOrder, Readings } from './dates.js';
import {
  compareScores,
  type Letters,
  readResult,
  readScore,
  readWinner,
  tidyName,
  type ZeroMeaning,
} from './outcomes.js';

/** Today's date is midnight UTC, which lies this far ahead for a club in the easternmost time zone. */
const MAX_AHEAD_MS = 14 * 3_600_000;

const ORDER_NAMES = { dmy: 'day, month, year', mdy: 'month, day, year', ymd: 'year, month, day' };

export interface PlayedRow {
  row: number;
  playedAt: string;
  players: Pair<string>;
  result: Result;
}

/** What holds for the whole file. */
export interface Conventions {
  headers: Table<Column>['headers'];
  order: DateOrder;
  zero: ZeroMeaning;
  letters: Letters;
  /** Times that only a mistyped two-digit year explains. */
  strays: Set<number>;
  game: { name: string; draws: boolean };
  nowMs: number;
}

/** Turns rows into matches, and notes every problem that it meets on the way. */
export class RowReader {
  readonly problems: Problem[] = [];
  readonly #faultsByName = new Map<string, string | undefined>();

  constructor(private readonly conventions: Conventions) {}

  read(row: Row<Column>, dates: Readings): PlayedRow | undefined {
    const playedAt = this.#date(row, dates);
    const first = this.#player(row, 'player1');
    const second = this.#player(row, 'player2');
    if (first === undefined || second === undefined) return undefined;
    if (spellingOf(first) === spellingOf(second))
      return this.#refuse(row, `${quoted(first)} is on both sides.`);
    const result = this.#result(row, [first, second]);
    if (playedAt === undefined || result === undefined) return undefined;
    return { row: row.number, playedAt, players: [first, second], result };
  }

  #date(row: Row<Column>, dates: Readings): string | undefined {
    const { order, strays, nowMs } = this.conventions;
    const timeMs = dates[order];
    if (timeMs === undefined) {
      return Object.keys(dates).length > 0
        ? this.#refuseCell(row, 'date', `does not fit the order of this file's dates: ${ORDER_NAMES[order]}.`)
        : this.#refuseCell(row, 'date', 'is not a date. Write it as 2024-03-31.');
    }
    if (timeMs > nowMs + MAX_AHEAD_MS) return this.#refuseCell(row, 'date', 'lies in the future.');
    if (strays.has(timeMs)) {
      const fault = `reads as ${new Date(timeMs).getUTCFullYear()}, decades from every other row. Write its year in full.`;
      return this.#refuseCell(row, 'date', fault);
    }
    return new Date(timeMs).toISOString();
  }

  #player(row: Row<Column>, column: Column): string | undefined {
    const name = tidyName(row.cells[column] ?? '');
    if (!this.#faultsByName.has(name))
      this.#faultsByName.set(name, nicknameSchema.safeParse(name).error?.issues[0]?.message);
    const fault = this.#faultsByName.get(name);
    return fault ? this.#refuseCell(row, column, `cannot be a nickname. ${fault}.`) : name;
  }

  /** Every outcome that the row gives must be readable, and all must agree. */
  #result(row: Row<Column>, players: Pair<string>): Result | undefined {
    const { result, winner, score1, score2 } = row.cells;
    const { zero, letters, game } = this.conventions;
    const given: (Result | undefined)[] = [];
    if (result) {
      const advice = /^a$/i.test(result)
        ? 'may mean the away side or player A, and neither the headers nor the column say which. Write 1-0 or 0-1.'
        : 'is not a result. Write 1-0, 0-1, ½-½, two scores such as 3-1, or the name of the winner.';
      given.push(readResult(result, players, zero, letters) ?? this.#refuseCell(row, 'result', advice));
    }
    if (winner) {
      const advice = `is neither of the row's players, nor "draw".`;
      given.push(readWinner(winner, players, letters) ?? this.#refuseCell(row, 'winner', advice));
    }
    if (score1 || score2) given.push(this.#scores(row));

    if (given.length === 0) return this.#refuse(row, 'it has no result. Write "draw" for a draw.');
    if (given.includes(undefined)) return undefined;
    if (new Set(given).size > 1)
      return this.#refuse(row, 'its columns disagree on who won. Mend it, or choose one with --columns.');
    return given[0] === 0 && !game.draws
      ? this.#refuse(row, `it is a draw, and ${game.name} has none.`)
      : given[0];
  }

  #scores(row: Row<Column>): Result | undefined {
    const [first, second] = (['score1', 'score2'] as const).map(
      (column) =>
        readScore(row.cells[column] ?? '') ??
        this.#refuseCell(row, column, 'is not a score such as 3, 1500 or 2.5.'),
    );
    return first === undefined || second === undefined ? undefined : compareScores(first, second);
  }

  #refuseCell(row: Row<Column>, column: Column, fault: string): undefined {
    const cell = row.cells[column];
    const message = cell ? `${quoted(cell)} ${fault}` : 'it is empty.';
    this.problems.push({ row: row.number, column: this.conventions.headers[column] ?? column, message });
  }

  #refuse(row: Row<Column>, message: string): undefined {
    this.problems.push({ row: row.number, message });
  }
}
