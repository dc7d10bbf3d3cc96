import { FileError } from './file-error.js';

/** How far down the header may stand, under titles and blank rows. */
export const MAX_HEADER_ROW = 100;

/** Rows of cells, blank rows included, so that row n is at index n − 1. */
export type Grid = string[][];

/** For each column wanted, the headers that it may have. */
export type Columns<Key extends string> = Record<Key, readonly string[]>;

export interface Layout<Key extends string> {
  columns: Columns<Key>;
  /** Sets of columns, of which the file must hold at least one in full. Default: all the columns. */
  required?: readonly (readonly NoInfer<Key>[])[];
}

export interface Header<Key extends string> {
  rowIndex: number;
  cells: string[];
  found: { key: Key; index: number; name: string }[];
  /** What the nearest required set lacks. */
  missing: Key[];
}

/** Drops what differs between spellings of a header: case, accents, spaces and punctuation. */
export function foldName(name: string): string {
  const folded = name.normalize('NFKD').toLowerCase();
  return folded.replace(/[^\p{L}\p{N}]/gu, '') || folded.trim();
}

/** The first row that holds the required columns, or else the row that comes nearest. */
export function findHeader<Key extends string>(grid: Grid, layout: Layout<Key>): Header<Key> | undefined {
  const keys = Object.keys(layout.columns) as Key[];
  const headers = grid.slice(0, MAX_HEADER_ROW).map((cells, rowIndex) => {
    const found = cells.flatMap((name, index) =>
      keys
        .filter(
          (key) => name !== '' && layout.columns[key].some((alias) => foldName(alias) === foldName(name)),
        )
        .map((key) => ({ key, index, name })),
    );
    const [missing = []] = (layout.required ?? [keys])
      .map((set) => set.filter((key) => !found.some((column) => column.key === key)))
      .sort((a, b) => a.length - b.length);
    return { rowIndex, cells, found, missing };
  });
  return nearestHeader(headers.filter(({ cells }) => cells.some(Boolean)));
}

export function nearestHeader<Candidate extends Header<string>>(headers: Candidate[]): Candidate | undefined {
  const width = ({ cells }: Candidate) => cells.filter(Boolean).length;
  return (
    headers.find(({ missing }) => missing.length === 0) ??
    headers.toSorted((a, b) => b.found.length - a.found.length || width(b) - width(a))[0]
  );
}

export function checkHeader<Key extends string>(
  file: string,
  header: Header<Key>,
  layout: Layout<Key>,
): void {
  const { rowIndex, cells, found, missing } = header;
  const row = rowIndex + 1;
  const quoted = (names: readonly string[]) => names.map((name) => JSON.stringify(name));

  if (missing.length > 0) {
    const lacks = missing.map((key) => quoted(layout.columns[key]).join(' or ')).join('; ');
    const has = quoted(cells.filter(Boolean).slice(0, 20)).join(', ').slice(0, 400);
    const sets = layout.required ?? [];
    const choices =
      sets.length > 1 ? ` Any of these sets will do: ${sets.map((set) => set.join(', ')).join('; ')}.` : '';
    throw new FileError(file, [{ row, message: `the header lacks ${lacks}. It has ${has}.${choices}` }]);
  }
  for (const column of found) {
    const twin = found.find(({ key, index }) => key === column.key && index > column.index);
    if (twin) {
      const message = `"${column.name}" and "${twin.name}" both give the ${column.key}. Remove or rename one.`;
      throw new FileError(file, [{ row, message }]);
    }
  }
}
