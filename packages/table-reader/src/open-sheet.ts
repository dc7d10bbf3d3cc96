import { openDelimited } from './delimited-text.js';
import { FileError } from './file-error.js';
import { fileProblem } from './limits.js';
import type { Fit, Sheet } from './sheet.js';
import { decodeText, type GivenFile } from './text.js';

/** Of an .xlsx or .ods, and of an .xls. */
const SIGNATURES = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

export interface SheetOptions {
  /** A workbook's sheet. Default: the only one that holds the columns. */
  sheet?: string;
  /** Default: UTF-8, UTF-16 or Windows-1252, whichever the text seems to be in. */
  encoding?: string;
}

export function isWorkbook({ bytes }: GivenFile): boolean {
  return SIGNATURES.some((signature) => signature.every((byte, index) => bytes[index] === byte));
}

/** Opens a workbook or a text. `openText` may take the text for another format than CSV. */
export async function openSheet(
  file: GivenFile,
  fit: Fit,
  options: SheetOptions = {},
  openText?: (text: string) => Sheet | undefined,
): Promise<Sheet & { guessedEncoding?: string }> {
  const { text, guessedEncoding } = isWorkbook(file) ? {} : await decodeText(file, options.encoding);
  const sheet =
    text === undefined
      ? (await import('./workbook.js')).openWorkbook(file, fit, options.sheet)
      : (openText?.(text) ?? openDelimited(file.name, text, fit));
  if (!sheet) throw new FileError(file.name, [fileProblem({}, 'empty')]);
  return { ...sheet, guessedEncoding };
}
