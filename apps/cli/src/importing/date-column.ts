import type { Readings } from './dates.js';

const MONTHS_IN_YEAR = 12;
const YEAR_MS = 365.25 * 86_400_000;
const MAX_SHORT_YEAR_GAP_YEARS = 20;

const THREE_SHORT_NUMBERS = /^'?(\d\d)([/. ]) ?\d\d?\2 ?(\d\d)(?!\d)/;
/** How a workbook's date cell is given as text. */
const DATE_CELL = /^\d{4}-(\d\d)-(\d\d)(T[\d:]+)?$/;

/** Whether dates such as 24/03/09 may begin with their year: a club's years vary less than its days. */
export function looksYearFirst(cells: string[]): boolean {
  const dates = cells.map((cell) => THREE_SHORT_NUMBERS.exec(cell)).filter((date) => date !== null);
  const firsts = new Set(dates.map((date) => Number(date[1])));
  const lasts = new Set(dates.map((date) => Number(date[3])));
  const spread = (numbers: Set<number>) => Math.max(...numbers) - Math.min(...numbers);
  return lasts.size > firsts.size || (spread(firsts) <= 1 && spread(lasts) > 1);
}

/**
 * A spreadsheet that expects the month first turns 09/03/2024 into 3 September, and leaves 16/03/2024 as text.
 * If the column shows that pattern, this gives the index of the first date that the swap changed.
 */
export function findSwappedDate(cells: string[], readings: Readings[]): number | undefined {
  const converted = cells.map((cell) => DATE_CELL.exec(cell));
  const texts = readings.filter(
    (reading, index) => !converted[index] && ('dmy' in reading || 'mdy' in reading),
  );
  const fitsOneOrder = (reading: Readings) => !('dmy' in reading && 'mdy' in reading);
  if (texts.length === 0 || !texts.every(fitsOneOrder)) return undefined;
  if (converted.some((date) => date && Number(date[2]) > MONTHS_IN_YEAR)) return undefined;
  const index = converted.findIndex((date) => date && date[1] !== date[2]);
  return index < 0 ? undefined : index;
}

/** The times of dates with a two-digit year that lie decades from every other date, as a mistyped year does. */
export function strayTimes(cells: string[], times: (number | undefined)[]): Set<number> {
  const sorted = times.filter((timeMs) => timeMs !== undefined).sort((a, b) => a - b);
  const median = sorted[Math.floor(sorted.length / 2)];
  const distinct = [...new Set(sorted)];
  const isFar = (timeMs: number, other = Infinity) =>
    Math.abs(timeMs - other) > MAX_SHORT_YEAR_GAP_YEARS * YEAR_MS;
  const short = new Set(times.filter((_, index) => !/\d{4}/.test(cells[index] ?? '')));
  return new Set(
    distinct.filter(
      (timeMs, index) =>
        short.has(timeMs) &&
        timeMs !== median &&
        isFar(timeMs, distinct[index - 1]) &&
        isFar(timeMs, distinct[index + 1]),
    ),
  );
}
