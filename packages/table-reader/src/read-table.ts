import { FileError, type Problem } from './file-error.js';
import { fileProblem } from './limits.js';
import { openSheet, type SheetOptions } from './open-sheet.js';
import type { GivenFile } from './text.js';

/** For each column wanted, the headers that it may have. */
export type Columns<Key extends string> = Record<Key, readonly string[]>;

export interface Row<Key extends string> {
  /** Counted from 1, titles and blank rows included. */
  number: number;
  cells: Partial<Record<Key, string>>;
}

/** Drops what differs between spellings of a header: case, accents, spaces and punctuation. */
export function foldName(name: string): string {
  const folded = name.normalize('NFKD').toLowerCase();
  return folded.replace(/[^\p{L}\p{N}]/gu, '') || folded.trim();
}

/** Reads a table that must have each of some columns once. Throws a `FileError` if it cannot. */
export async function readTable<Key extends string>(
  file: GivenFile,
  columns: Columns<Key>,
  options?: SheetOptions,
) {
  const keys = Object.keys(columns) as Key[];
  const isFor = (key: Key) => (cell: string) =>
    columns[key].some((alias) => foldName(alias) === foldName(cell));
  const lackedBy = (cells: string[]) => keys.filter((key) => !cells.some(isFor(key)));
  const sheet = await openSheet(
    file,
    (cells) => (lackedBy(cells).length === 0 ? Infinity : -lackedBy(cells).length),
    options,
  );
  const { header } = sheet;
  const refuse = (message: string) => new FileError(file.name, [{ row: header.row, message }]);
  const quoted = (names: readonly string[]) => names.map((name) => JSON.stringify(name));

  const lacks = lackedBy(header.cells).map((key) => quoted(columns[key]).join(' or '));
  const has = quoted(header.cells.filter(Boolean).slice(0, 20)).join(', ').slice(0, 400);
  if (lacks.length > 0) throw refuse(`the header lacks ${lacks.join('; ')}. It has ${has}.`);
  const places = keys.map((key) => {
    const [name, twin] = header.cells.filter(isFor(key));
    if (twin) throw refuse(`"${name}" and "${twin}" both give the ${key}. Remove or rename one.`);
    return [key, header.cells.findIndex(isFor(key))] as const;
  });
  const pick = (cells: string[]) =>
    Object.fromEntries(places.map(([key, index]) => [key, cells[index] ?? ''])) as Record<Key, string>;

  const rows: Row<Key>[] = [];
  const problems: Problem[] = [];
  sheet.forEach(({ row, cells }) => {
    if (row <= header.row || places.every(([, index]) => cells[index] === header.cells[index])) return;
    if (cells.slice(header.cells.length).some(Boolean)) problems.push(fileProblem({ row }, 'extraCells'));
    rows.push({ number: row, cells: pick(cells) });
  });
  if (problems.length > 0) throw new FileError(file.name, problems);
  return { headers: pick(header.cells), rows };
}
