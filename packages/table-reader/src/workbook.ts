import { type CellObject, read, type WorkBook } from '@e965/xlsx';
import { unzipSync } from 'fflate';
import { FileError } from './file-error.js';
import { fileProblem, MAX_COLUMNS, MAX_HEADER_ROW, MAX_UNPACKED_BYTES } from './limits.js';
import { bestHeader, type Fit, isFilled, type Line, type Sheet, tidy } from './sheet.js';
import type { GivenFile } from './text.js';

/** The sheet named, or else the one sheet that holds the table. */
export function openWorkbook(file: GivenFile, fit: Fit, sheetName?: string): Sheet | undefined {
  const { SheetNames: names, Sheets: sheets } = readWorkbook(file);
  if (sheetName !== undefined && !names.includes(sheetName))
    throw new FileError(file.name, [fileProblem({}, 'noSuchSheet', sheetName, ...names)]);

  const headers = (sheetName === undefined ? names : [sheetName]).flatMap((name) => {
    // These arrays have holes, so one cell in a far corner costs nothing.
    const rows: CellObject[][] = sheets[name]?.['!data'] ?? [];
    const header = bestHeader(rows.slice(0, MAX_HEADER_ROW).flatMap(lineOf), fit);
    return header ? { ...header, name, rows } : [];
  });
  const tables = headers.filter(({ cells }) => fit(cells) === Infinity).map(({ name }) => name);
  if (tables.length > 1) throw new FileError(file.name, [fileProblem({}, 'severalSheets', ...tables)]);

  const header = bestHeader(headers, fit);
  if (!header) return undefined;
  const { row, cells, rows } = header;
  function forEach(visit: (line: Line) => void) {
    rows.forEach((values, index) => {
      // A note beside the table belongs to no column.
      const line = lineOf(values.slice(0, cells.length), index);
      if (isFilled(line)) visit(line);
    });
  }
  return { header: { row, cells }, forEach };
}

function readWorkbook({ name, bytes }: GivenFile): WorkBook {
  try {
    if (unpackedBytes(bytes) <= MAX_UNPACKED_BYTES)
      return read(bytes, {
        dense: true,
        cellDates: true,
        UTC: true,
        cellText: false,
        cellHTML: false,
        cellFormula: false,
      });
  } catch {
    throw new FileError(name, [fileProblem({}, 'damagedWorkbook')]);
  }
  throw new FileError(name, [fileProblem({}, 'tooLargeUnpacked', MAX_UNPACKED_BYTES)]);
}

/** From the archive's index, with nothing unpacked. An .xls is no archive. */
function unpackedBytes(bytes: Uint8Array): number {
  if (bytes[0] !== 0x50) return bytes.length;
  let total = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      total += originalSize;
      return false;
    },
  });
  return total;
}

function lineOf(values: CellObject[], index: number): Line {
  return { row: index + 1, cells: Array.from(values.slice(0, MAX_COLUMNS), cellText) };
}

/** A date cell has no time zone, so it becomes `2024-03-01` or `2024-03-01T18:30:00`, and a time alone `18:30:00`. */
function cellText(cell?: CellObject): string {
  if (cell?.t === 'e') return '#ERROR';
  if (!(cell?.v instanceof Date)) return tidy(String(cell?.v ?? ''));
  const toTheSecond = new Date(Math.round(cell.v.getTime() / 1000) * 1000);
  return (toTheSecond.toJSON() ?? '#ERROR').replace(/^1899-12-3\dT|(T00:00:00)?\.000Z$/g, '');
}
