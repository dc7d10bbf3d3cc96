import { FileError, type GivenFile, type Problem } from '@duelog/table-reader';
import { COLUMNS, type Column } from './column-names.js';
import { DateColumn, type DateOptions } from './date-column.js';
import { inOrderOfPlay, type OrderOptions } from './order.js';
import { type GameRules, Outcomes, type ZeroMeaning } from './outcomes.js';
import { readResultsTable, type ResultsTable, type TableOptions, type TableRow } from './results-table.js';
import { type PlayedRow, RowReader } from './row-reader.js';
import { problem } from './sentences.js';

const MAX_NAMES = 20_000;
const MAX_PROBLEMS = 10_000;

export interface ReadingOptions extends TableOptions, DateOptions, OrderOptions {
  zero?: ZeroMeaning;
}

/** All that a file says, as plain data. While it has problems, its rows are only those that could be read. */
export interface Reading {
  /** Where a file has no header, its columns' positions. */
  headers: string[];
  /** The position from 1 of each column that was read. */
  columns: Partial<Record<Column, number>>;
  /** A PGN's rows are its games. */
  isPgn: boolean;
  guessedEncoding?: string;
  /** In the order of play. */
  rows: PlayedRow[];
  skipped: Problem[];
  problems: Problem[];
  warnings: Problem[];
}

/** Reads a CSV, a workbook or a PGN. It asks nothing of Duelog, and runs in a browser too. */
export async function readResults(
  file: GivenFile,
  game: GameRules,
  options: ReadingOptions = {},
  nowMs = Date.now(),
): Promise<Reading> {
  const nothing = { headers: [], columns: {}, isPgn: false, rows: [], skipped: [], warnings: [] };
  try {
    const table = await readResultsTable(file, options);
    const { headers, positions, isPgn, guessedEncoding, headerProblems } = table;
    const columns = Object.fromEntries(
      COLUMNS.flatMap((column) => (positions[column] === undefined ? [] : [[column, positions[column] + 1]])),
    );
    const found =
      headerProblems.length > 0 ? { problems: headerProblems } : readRows(table, game, options, nowMs);
    return { ...nothing, headers, columns, isPgn, guessedEncoding, ...found };
  } catch (error) {
    if (error instanceof FileError) return { ...nothing, problems: [...error.problems] };
    throw error;
  }
}

function readRows(table: ResultsTable, game: GameRules, options: ReadingOptions, nowMs: number) {
  if (table.rows.length + table.problems.length === 0) return { problems: [problem({}, 'noRows')] };
  if (new Set(table.rows.flatMap(({ player1, player2 }) => [player1, player2])).size > MAX_NAMES)
    return { problems: [problem({}, 'tooManyNames', MAX_NAMES)] };

  const dates = new DateColumn(table, options, nowMs);
  if (dates.notDates) return { problems: [dates.notDates] };
  const outcomes = new Outcomes(table, game, options);
  const reader = new RowReader(table, dates, outcomes);
  let unread: TableRow | undefined;
  for (const row of table.rows) {
    if (reader.problems.length < MAX_PROBLEMS) reader.take(row);
    else unread ??= row;
  }
  const ordered = inOrderOfPlay(reader.read, table, options);
  const mirrored = mirroredIn(table, ordered.rows);
  const isAllMirrored = mirrored.length > 0 && mirrored.length === ordered.rows.length;

  // One line says it for a file that has no dates at all.
  const lacksDates =
    table.positions.date === undefined && reader.problems.some(({ kind }) => kind === 'emptyDate');
  const problems = [
    lacksDates ? [problem({}, 'noDate')] : [],
    unread && !lacksDates ? [problem({}, 'tooManyProblems', unread.row)] : [],
    isAllMirrored ? [problem({}, 'mirrored')] : [],
    dates.problems,
    outcomes.problems,
    table.problems,
    reader.problems.filter(({ kind }) => !lacksDates || kind !== 'emptyDate'),
    ordered.problems,
  ].flat();
  return {
    rows: ordered.rows,
    skipped: [...table.skipped, ...reader.skipped],
    problems,
    warnings: [
      ...outcomes.warnings.values(),
      ...reader.respelt.values(),
      ...ordered.warnings,
      ...(mirrored[0] && !isAllMirrored
        ? [problem({}, 'partlyMirrored', mirrored.length, mirrored[0].row)]
        : []),
    ],
  };
}

/** A table of players and their opponents may hold each game once for each of them. */
function mirroredIn(table: ResultsTable, rows: PlayedRow[]): PlayedRow[] {
  if (!/opponent/i.test(table.headerOf('player2') ?? '')) return [];
  const games = new Set(
    rows.map(({ playedAt, players, result }) => [playedAt, ...players, result].join('\n')),
  );
  return rows.filter(({ playedAt, players, result }) =>
    games.has([playedAt, ...players.toReversed(), (3 - result) % 3].join('\n')),
  );
}
