import { parseDelimited } from './delimited-text.js';
import { FileError, type Problem } from './file-error.js';
import { checkHeader, findHeader, type Layout } from './header.js';
import { decodeText, readBytes } from './read-file.js';
import { isWorkbook, parseWorkbook } from './workbook.js';

export interface TableOptions<Key extends string> extends Layout<Key> {
  /** A workbook's sheet. Default: the only one that holds the columns. */
  sheet?: string;
  /** The code page of text that is neither UTF-8 nor UTF-16. Default: Windows-1252. */
  encoding?: string;
  /** Default: 64 MiB. */
  maxBytes?: number;
}

export interface Row<Key extends string> {
  /** Counted from 1, titles and blank rows included. */
  number: number;
  /** Trimmed text in NFC. An empty cell is `''`; a column that the file lacks is `undefined`. */
  cells: Partial<Record<Key, string>>;
}

export interface Table<Key extends string> {
  /** The headers of the columns found, as the file spells them. */
  headers: Partial<Record<Key, string>>;
  rows: Row<Key>[];
  /** `guessed-text` was read as Windows-1252 for want of an `encoding`, so its accents may be wrong. */
  source: 'workbook' | 'text' | 'guessed-text';
}

/** Reads the wanted columns of a CSV, TSV or .xlsx file. Throws a `FileError` if it cannot. */
export async function readTable<Key extends string>(
  file: string,
  options: TableOptions<Key>,
): Promise<Table<Key>> {
  const { rawGrid, source } = await readGrid(file, options);
  const grid = rawGrid.map((cells) => cells.map(tidy));

  const header = findHeader(grid, options);
  if (!header) throw new FileError(file, 'it is empty.');
  checkHeader(file, header, options);

  const pick = (cells: string[]) => {
    const picked: Row<Key>['cells'] = {};
    for (const { key, index } of header.found) picked[key] = cells[index] ?? '';
    return picked;
  };

  const rows: Row<Key>[] = [];
  const problems: Problem[] = [];
  for (const [index, cells] of grid.entries()) {
    const repeatsHeader = header.found.every((column) => cells[column.index] === column.name);
    if (index <= header.rowIndex || repeatsHeader || !cells.some(Boolean)) continue;
    if (cells.slice(header.cells.length).some(Boolean)) {
      const message =
        'it has more cells than the header. Put quotes around any cell that holds the separator.';
      problems.push({ row: index + 1, message });
    }
    rows.push({ number: index + 1, cells: pick(cells) });
  }
  if (problems.length > 0) throw new FileError(file, problems);
  return { headers: pick(header.cells), rows, source };
}

async function readGrid(file: string, options: TableOptions<string>) {
  const bytes = await readBytes(file, options.maxBytes);
  if (isWorkbook(bytes))
    return { rawGrid: await parseWorkbook(file, bytes, options, options.sheet), source: 'workbook' } as const;
  const { text, guessed } = decodeText(file, bytes, options.encoding);
  return { rawGrid: parseDelimited(file, text, options), source: guessed ? 'guessed-text' : 'text' } as const;
}

/** Undoes what pasting and exporting add unseen: odd spaces, zero-width marks, and `="007"` for text. */
function tidy(cell: string): string {
  return cell
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .trim()
    .replace(/^="(.*)"$/, '$1')
    .normalize();
}
