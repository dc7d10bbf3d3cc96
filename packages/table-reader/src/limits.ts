import { FileError, problemsIn } from './file-error.js';

const MEBIBYTE = 2 ** 20;
export const MAX_FILE_BYTES = 64 * MEBIBYTE;
/** A workbook is compressed, and is held whole while it is read. */
export const MAX_UNPACKED_BYTES = 48 * MEBIBYTE;
export const MAX_ROWS = 500_000;
/** Blank ones included, of which a spreadsheet can save a million. */
export const MAX_LINES = 2 ** 21;
export const MAX_LINE_CHARACTERS = 100_000;
/** What lies further right in a workbook is not read. */
export const MAX_COLUMNS = 1_000;
/** How far down the header may stand, under titles and blank rows. */
export const MAX_HEADER_ROW = 100;

const SENTENCES = {
  tooLarge: (bytes: number) => `it is larger than the limit of ${bytes} bytes.`,
  tooLargeUnpacked: (bytes: number) => `it unpacks to more than the limit of ${bytes} bytes. Save it as CSV.`,
  tooManyRows: (rows: number) => `it has more than the limit of ${rows.toLocaleString('en')} rows. Split it.`,
  longLine: (characters: number) =>
    `a line is longer than the limit of ${characters.toLocaleString('en')} characters.`,
  empty: () => 'it is empty.',
  notText: () => 'it is not text, or its encoding was misjudged. Save it with the encoding UTF-8.',
  noSuchEncoding: (name: string) =>
    `there is no encoding ${JSON.stringify(name)}. Name one such as windows-1250.`,
  notInEncoding: (name: string) => `it holds bytes that are not ${name}. Save it again as UTF-8.`,
  unmatchedQuote: () => 'a quotation mark is unmatched. Close it, or write it twice inside a quoted cell.',
  extraCells: () => 'it has more cells than the header. Put quotes around any cell that holds the separator.',
  damagedWorkbook: () => 'it is damaged, or has a password. Save it as .xlsx or CSV, without one.',
  noSuchSheet: (name: string, ...names: string[]) =>
    `it has no sheet "${name}", only "${names.join('", "')}".`,
  severalSheets: (...names: string[]) =>
    `the sheets "${names.join('", "')}" each hold a table, and only one can be read.`,
};
export type FileSentences = typeof SENTENCES;

export const fileProblem = problemsIn(SENTENCES);

export const tooLarge = (file: string, maxBytes = MAX_FILE_BYTES) =>
  new FileError(file, [fileProblem({}, 'tooLarge', maxBytes)]);
