import {
  FileError,
  fileProblem,
  foldName,
  type GivenFile,
  isWorkbook,
  type Line,
  MAX_ROWS,
  openSheet,
  type Problem,
  type SheetOptions,
} from '@duelog/table-reader';
import type { Choices } from './column-names.js';
import { findColumns, positionOf, type Positions } from './columns.js';
import { openPgn } from './pgn.js';
import { problem } from './sentences.js';

/** Each row's data repeats the headers, so it can be many times the size of the file. */
const MAX_KEPT_CHARACTERS = 50_000_000;
const DATE_IN_TEXT = /\b(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})\b/;
/** No header looks so. */
const DATA_CELL = /^([\d½]+ ?[-/.:–] ?[\d½]+([-/.]\d+.*)?|\d{5,8})$/;
const JOINED_CELLS = /([,;|\t])[^ ][^,;|\t]*\1/;
const TOTALS = /^((grand |sub-?)?totals?|totais|sum|summe|gesamt)\b/i;
const NUMBERED_SET = /^(set|game|satz)\d$/;

export interface TableOptions extends SheetOptions {
  columns?: Choices;
  /** The column that gives the order of a day's games. */
  orderBy?: string;
  /** Columns to store with each match, or true for all that are not otherwise read. */
  keep?: string[] | true;
}

/** A row's cells, each '' if the file lacks its column. */
export type TableRow = Record<Exclude<keyof Positions, 'loser'>, string> & { row: number; kept?: string };

export type ResultsTable = Awaited<ReturnType<typeof readResultsTable>>;

/** Finds the header and the columns, and keeps those cells of each row that may be a game. */
export async function readResultsTable(file: GivenFile, options: TableOptions) {
  const choices = options.columns ?? {};
  let isPgn = false;
  const openText = (text: string) => {
    const pgn = openPgn(text);
    isPgn = pgn !== undefined;
    return pgn;
  };
  const sheet = await openSheet(file, (cells) => fitOf(cells, choices), options, openText);
  const found = findColumns(sheet.header, choices);
  const hasHeader = !holdsResult(sheet.header.cells, found.positions);
  const headers = sheet.header.cells.map((cell, index) => (hasHeader && cell ? cell : String(index + 1)));
  const top = { row: sheet.header.row };
  const problems = hasHeader || found.problems.length === 0 ? found.problems : [problem(top, 'noHeader')];

  const require = (name: string) => {
    const position = positionOf(name, headers);
    if (position < 0) problems.push(problem(top, 'noSuchColumn', name, ...headers.slice(0, 20)));
    return position;
  };
  const positions = { ...found.positions, ...(options.orderBy && { number: require(options.orderBy) }) };
  const { date, time, player1, player2, result, winner, loser, score1, score2 } = positions;
  const read = [date, time, player1, player2, result, winner, loser, score1, score2];
  const asked =
    options.keep === true
      ? [...headers.keys()].filter((index) => !read.includes(index))
      : (options.keep ?? []).map(require);
  const kept = new Map(asked.map((index) => [index, headers[index] ?? '']));
  if (isPgn) kept.set(positions.event!, 'event').set(positions.round!, 'round');

  const table = {
    headers,
    positions,
    isPgn,
    isWorkbook: isWorkbook(file),
    guessedEncoding: sheet.guessedEncoding,
    /** While there are any, no row is read. */
    headerProblems: problems,
    rows: [] as TableRow[],
    problems: [] as Problem[],
    skipped: [] as Problem[],
    headerOf: (column: keyof Positions) => headers[positions[column] ?? -1],
  };
  if (problems.length > 0) return table;

  const pick = pickerOf(positions, headers, kept);
  const repeatsHeader = (cells: string[]) =>
    hasHeader && read.every((index) => index === undefined || cells[index] === sheet.header.cells[index]);
  // Pairing programs give no column of dates, but head each round with "Round 3 on 2024/03/09".
  let headingDate = '';
  let count = 0;
  let keptCharacters = 0;
  sheet.forEach((line) => {
    const { row, cells } = line;
    const first = cells.find(Boolean) ?? '';
    const isNote = !isPgn && cells.findIndex(Boolean) === cells.findLastIndex(Boolean);
    const isHeading = isNote && date === undefined && /^(round|runde|rodada|ronda|ronde)\b/i.test(first);
    if (isHeading) headingDate = DATE_IN_TEXT.exec(first)?.[0] ?? '';
    if (isHeading || row < top.row || repeatsHeader(cells)) return;
    if (++count > MAX_ROWS) throw new FileError(file.name, [fileProblem({}, 'tooManyRows', MAX_ROWS)]);

    const picked = pick(line);
    keptCharacters += picked.kept?.length ?? 0;
    if (keptCharacters > MAX_KEPT_CHARACTERS)
      throw new FileError(file.name, [problem({}, 'tooMuchKeptInAll', MAX_KEPT_CHARACTERS)]);
    if (isTotals(picked, first)) table.skipped.push(problem(line, 'totals'));
    else if (isNote && JOINED_CELLS.test(first)) table.problems.push(problem(line, 'otherSeparator'));
    else if (isNote && !DATA_CELL.test(first)) table.skipped.push(problem(line, 'note', first));
    else if (cells.slice(headers.length).some(Boolean)) table.problems.push(fileProblem(line, 'extraCells'));
    else table.rows.push(Object.assign(picked, { date: picked.date || headingDate }));
  });
  return table;
}

function fitOf(cells: string[], choices: Choices): number {
  const { positions, problems } = findColumns({ row: 0, cells }, choices);
  const used = Object.values(positions).filter((index) => cells[index]);
  const hasPlayers = cells[positions.player2 ?? positions.loser ?? -1];
  return hasPlayers && problems.every(({ kind }) => kind === 'twinColumns') ? Infinity : used.length;
}

function holdsResult(
  cells: string[],
  { player1 = -1, player2 = -1, result = -1, winner = -1, score1 = -1 }: Positions,
): boolean {
  const outcome = cells[result] ?? cells[winner] ?? cells[score1] ?? '';
  return (
    cells.some((cell) => DATA_CELL.test(cell) || /^\d.* \d{4}$/.test(cell)) ||
    /^(.|[\d.,]+|draw)$/i.test(outcome) ||
    (outcome !== '' && [cells[player1], cells[player2]].includes(outcome))
  );
}

/** A team may be called Total, but then its row has a date and an opponent. */
function isTotals({ date, player1, player2 }: TableRow, first: string): boolean {
  if (![first, date, player1, player2].some((cell) => TOTALS.test(cell))) return false;
  return !/\d/.test(date) || ![player1, player2].every((name) => /\p{L}/u.test(name));
}

function pickerOf(at: Positions, headers: string[], kept: Map<number, string>) {
  /** Set 1, Set 2 and Set 3 are one score, whatever stands between them. */
  const spanOf = (start = -1) => {
    const stemAt = (index: number) => NUMBERED_SET.exec(foldName(headers[index] ?? ''))?.[1];
    const stem = stemAt(start);
    const span = stem
      ? [...headers.keys()].filter((index) => index >= start && stemAt(index) === stem)
      : [start];
    return (cells: string[]) =>
      span
        .map((index) => cells[index])
        .join(' ')
        .trim();
  };
  const [resultIn, setsIn] = [spanOf(at.result), spanOf(at.sets)];
  const keptEntries = [...kept].filter(([, name]) => name !== '__proto__');
  return ({ row, cells }: Line): TableRow => {
    const cell = (index?: number) => (index === undefined ? '' : (cells[index] ?? ''));
    const data = keptEntries.flatMap(([index, name]) =>
      /^\??$/.test(cell(index)) ? [] : [[name, cell(index)]],
    );
    return {
      row,
      date: cell(at.date),
      time: cell(at.time),
      player1: cell(at.loser === undefined ? at.player1 : at.winner),
      player2: cell(at.loser ?? at.player2),
      result: resultIn(cells),
      winner: cell(at.winner),
      score1: cell(at.score1),
      score2: cell(at.score2),
      status: cell(at.status),
      sets: setsIn(cells),
      drawn: cell(at.drawn),
      colour: cell(at.colour),
      partner: cell(at.partner),
      event: cell(at.event),
      round: cell(at.round),
      number: cell(at.number),
      kept: data.length > 0 ? JSON.stringify(Object.fromEntries(data)) : undefined,
    };
  };
}
