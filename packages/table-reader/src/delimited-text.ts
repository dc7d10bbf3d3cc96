import { CsvError, type Options, parse } from 'csv-parse/sync';
import { FileError } from './file-error.js';
import { findHeader, type Grid, type Layout, MAX_HEADER_ROW, nearestHeader } from './header.js';

const DELIMITERS = [',', ';', '\t', '|'];
const LENIENT: Options = { record_delimiter: '\n', relax_column_count: true, relax_quotes: true, trim: true };

/** Splits CSV and its kin. The delimiter is whichever reveals the header, so a `sep=` line is just a title. */
export function parseDelimited(file: string, text: string, layout: Layout<string>): Grid {
  const declared = /^"?sep=(.)/i.exec(text)?.[1];
  const trials = (declared ? [declared] : DELIMITERS).flatMap((delimiter) => {
    const top = parse(text, { ...LENIENT, delimiter, to: MAX_HEADER_ROW, skip_records_with_error: true });
    const header = findHeader(top, layout);
    return header ? [{ ...header, delimiter }] : [];
  });
  const delimiter = nearestHeader(trials)?.delimiter;

  try {
    return parse(text, { ...LENIENT, delimiter, relax_quotes: false });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const grid = parseWithStrayQuotes(text, delimiter);
    if (grid) return grid;
    const message = 'a quotation mark is unmatched. Close it, or write it twice inside a quoted cell.';
    throw new FileError(file, [{ row: Number(error.records) + 1, message }]);
  }
}

/** A stray quote, as in `Joe "Rook" Silva`, is harmless unless it swallows the rows that follow. */
function parseWithStrayQuotes(text: string, delimiter: string | undefined): Grid | undefined {
  try {
    const grid = parse(text, { ...LENIENT, delimiter });
    return grid.some((cells) => cells.some((cell) => cell.includes('\n'))) ? undefined : grid;
  } catch {
    return undefined;
  }
}
