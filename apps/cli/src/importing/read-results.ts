import { FileError, type Problem, readTable } from '@duelog/table-reader';
import { badFile, quoted } from './bad-file.js';
import { layoutFor } from './columns.js';
import { findSwappedDate, looksYearFirst, strayTimes } from './date-column.js';
import { type DateOrder, dayOf, inferOrder, readDate } from './dates.js';
import { inferLetters, inferZero, readScore, type ZeroMeaning } from './outcomes.js';
import { type Conventions, type PlayedRow, RowReader } from './row-reader.js';

export const ENCODING_ADVICE =
  'The file is not UTF-8, and was read as Windows-1252. If names look garbled, save it as UTF-8, or add ' +
  '--encoding, such as windows-1250 (Central European) or windows-1251 (Cyrillic).';

/** The table reader knows nothing of this command's options, so they are added to its refusals here. */
const OPTION_ADVICE = {
  'the header lacks': 'Name your own headers as in --columns player1=home,player2=away.',
  'each hold a table': 'Choose one with --sheet.',
  'partly UTF-8': 'If it is all in one code page, name that, as in --encoding windows-1251.',
};

export interface ReadingOptions {
  columns?: string;
  sheet?: string;
  encoding?: string;
  dateOrder?: DateOrder;
  zero?: ZeroMeaning;
}

/** The file's matches in date order, and in file order within a day. Throws unless every row is good. */
export async function readResults(
  file: string,
  game: Conventions['game'],
  options: ReadingOptions = {},
  nowMs = Date.now(),
): Promise<{ rows: PlayedRow[]; guessedEncoding: boolean }> {
  const { headers, rows, source } = await readTable(file, {
    ...layoutFor(options.columns),
    sheet: options.sheet,
    encoding: options.encoding,
  }).catch(withOptionAdvice);
  if (rows.length === 0) throw new FileError(file, 'it has a header, but no results below it.');

  const doubts: Problem[] = [];
  const thisYear = new Date(nowMs).getUTCFullYear();
  const dateCells = rows.map(({ cells }) => cells.date ?? '');
  const yearMayLead = options.dateOrder === 'ymd' || looksYearFirst(dateCells);
  const dates = dateCells.map((cell) => readDate(cell, thisYear, yearMayLead));
  const swapped = source === 'workbook' ? findSwappedDate(dateCells, dates) : undefined;
  if (swapped !== undefined) {
    const message =
      `${quoted(dateCells[swapped] ?? '')} seems to have its day and month swapped: the spreadsheet made dates of ` +
      'the days up to 12, and left the later ones as text. Import the original CSV, or enter the dates again.';
    throw badFile(file, [{ row: rows[swapped]?.number, column: headers.date, message }]);
  }
  const { order, doubtful } = options.dateOrder
    ? { order: options.dateOrder, doubtful: undefined }
    : inferOrder(dates);
  if (doubtful !== undefined) {
    const choices = Object.entries(dates[doubtful] ?? {}).map(
      ([name, timeMs]) => `--date-order ${name} for ${new Date(timeMs).toISOString().slice(0, 10)}`,
    );
    const message = `${quoted(rows[doubtful]?.cells.date ?? '')} is ambiguous. Add ${choices.join(', or ')}.`;
    doubts.push({ row: rows[doubtful]?.number, column: headers.date, message });
  }

  const zero = options.zero ?? inferZero(rows.map(({ cells }) => cells.result ?? ''));
  const loneZero = zero ? undefined : rows.find(({ cells }) => readScore(cells.result ?? '') === 0);
  if (loneZero) {
    const message = 'a lone 0 is ambiguous. Add --zero draw, or --zero loss if it means that player1 lost.';
    doubts.push({ row: loneZero.number, column: headers.result, message });
  }
  if (doubts.length > 0) throw badFile(file, doubts);

  const letters = inferLetters(
    rows.flatMap(({ cells }) => [cells.result ?? '', cells.winner ?? '']),
    [headers.player1 ?? '', headers.player2 ?? ''],
  );
  const strays = strayTimes(
    dateCells,
    dates.map((readings) => readings[order]),
  );
  const reader = new RowReader({ headers, order, zero: zero ?? 'draw', letters, strays, game, nowMs });
  const played = rows.flatMap((row, index) => reader.read(row, dates[index] ?? {}) ?? []);
  const guessedEncoding = source === 'guessed-text';
  if (reader.problems.length > 0) {
    throw badFile(file, reader.problems, guessedEncoding ? ENCODING_ADVICE : '');
  }
  played.sort((a, b) => Date.parse(dayOf(a.playedAt)) - Date.parse(dayOf(b.playedAt)));
  return { rows: played, guessedEncoding };
}

function withOptionAdvice(error: unknown): never {
  for (const [cause, advice] of Object.entries(OPTION_ADVICE))
    if (error instanceof FileError && error.message.includes(cause)) error.message += `\n${advice}`;
  throw error;
}
