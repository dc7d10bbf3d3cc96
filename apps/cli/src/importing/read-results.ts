import { FileError, type Problem, readTable } from '@duelog/table-reader';
import { badFile, quoted } from './bad-file.js';
import { layoutFor } from './columns.js';
import { type DateOrder, inferOrder, readDate } from './dates.js';
import { inferZero, readScore, type ZeroMeaning } from './outcomes.js';
import { type Conventions, type PlayedRow, RowReader } from './row-reader.js';

export interface ReadingOptions {
  columns?: string;
  sheet?: string;
  dateOrder?: DateOrder;
  zero?: ZeroMeaning;
}

/** The file's matches in date order, and in file order within a date. Throws unless every row is good. */
export async function readResults(
  file: string,
  game: Conventions['game'],
  options: ReadingOptions = {},
  nowMs = Date.now(),
): Promise<PlayedRow[]> {
  const { headers, rows } = await readTable(file, {
    ...layoutFor(options.columns),
    sheet: options.sheet,
  }).catch(withColumnsAdvice);
  if (rows.length === 0) throw new FileError(file, 'it has a header, but no results below it.');

  const doubts: Problem[] = [];
  const thisYear = new Date(nowMs).getUTCFullYear();
  const dates = rows.map(({ cells }) => readDate(cells.date ?? '', thisYear));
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

  const reader = new RowReader({ headers, order, zero: zero ?? 'draw', game, nowMs });
  const played = rows.flatMap((row, index) => reader.read(row, dates[index] ?? {}) ?? []);
  if (reader.problems.length > 0) throw badFile(file, reader.problems);
  return played.sort((a, b) => Date.parse(a.playedAt) - Date.parse(b.playedAt));
}

function withColumnsAdvice(error: unknown): never {
  if (error instanceof FileError && error.message.includes('the header lacks'))
    error.message += '\nName your own headers as in --columns player1=home,player2=away.';
  throw error;
}
