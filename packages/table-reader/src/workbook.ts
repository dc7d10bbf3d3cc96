import readExcelFile from 'read-excel-file/node';
import { FileError } from './file-error.js';
import { findHeader, type Grid, type Layout, nearestHeader } from './header.js';

const ZIP_SIGNATURE = '504b0304';
const OLD_OFFICE_SIGNATURE = 'd0cf11e0';

export function isWorkbook(bytes: Buffer): boolean {
  return [ZIP_SIGNATURE, OLD_OFFICE_SIGNATURE].includes(bytes.toString('hex', 0, 4));
}

/** The sheet named, or else the one sheet that holds the table. */
export async function parseWorkbook(
  file: string,
  bytes: Buffer,
  layout: Layout<string>,
  sheetName?: string,
): Promise<Grid> {
  const sheets = await readExcelFile(bytes).catch(() => {
    throw new FileError(
      file,
      'it is damaged, or a kind of workbook other than .xlsx. Save it as .xlsx or CSV, without a password.',
    );
  });
  const namesOf = (list: { sheet: string }[]) => list.map(({ sheet }) => `"${sheet}"`).join(', ');
  const chosen = sheets.filter(({ sheet }) => sheetName === undefined || sheet === sheetName);
  if (chosen.length === 0)
    throw new FileError(file, `it has no sheet "${sheetName}", only ${namesOf(sheets)}.`);

  const candidates = chosen.flatMap(({ sheet, data }) => {
    const grid = data.map((cells) => cells.map(cellText));
    const header = findHeader(grid, layout);
    return header ? [{ ...header, sheet, grid }] : [];
  });
  const tables = candidates.filter(({ missing }) => missing.length === 0);
  if (tables.length > 1) {
    throw new FileError(file, `the sheets ${namesOf(tables)} each hold a table, and only one can be read.`);
  }
  return nearestHeader(candidates)?.grid ?? [];
}

/** A date cell has no time zone, so it becomes `2024-03-01` or `2024-03-01T18:30:00`. */
function cellText(value: unknown): string {
  if (value instanceof Date) {
    const toTheSecond = new Date(Math.round(value.getTime() / 1000) * 1000);
    return toTheSecond.toISOString().replace(/(T00:00:00)?\.000Z$/, '');
  }
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
    ? String(value)
    : '';
}
