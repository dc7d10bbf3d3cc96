import { foldName } from '@duelog/table-reader';

export type DateOrder = 'dmy' | 'mdy' | 'ymd';

/** What a cell means in each order that can read it, in ms since 1970. Most spellings mean the same in all. */
export type Readings = Partial<Record<DateOrder, number>>;

const ORDERS: DateOrder[] = ['dmy', 'mdy', 'ymd'];
const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
const SPREADSHEET_EPOCH_MS = Date.UTC(1899, 11, 30);
const FIRST_YEAR = 1000;

const LOCALES = ['en', 'pt', 'es', 'fr', 'de', 'it'];
const namesOf = (part: 'month' | 'weekday', timeMs: number) =>
  LOCALES.map((locale) =>
    foldName(new Date(timeMs).toLocaleString(locale, { [part]: 'long', timeZone: 'UTC' })),
  );
const MONTHS = Array.from({ length: 12 }, (_, month) => namesOf('month', Date.UTC(2001, month)));
const WEEKDAYS = Array.from({ length: 7 }, (_, day) => namesOf('weekday', day * DAY_MS)).flat();
const FILLERS = ['de', 'of', 'st', 'nd', 'rd', 'th', 'er', 'o', 'feira', 'at'];

const CLOCK =
  /[t\s,]+(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?\s*(?:([ap])\.?m\.?)?\s*(?:z|utc|gmt)?\s*(?:([+-])(\d\d):?([0-5]\d)?)?$/;

/** The UTC day of an ISO 8601 time, as 2024-03-31. */
export function dayOf(time: string): string {
  return time.slice(0, 10);
}

/** A date without a time is midnight, and a time without a zone is UTC. */
export function readDate(cell: string, thisYear: number, yearMayLead: boolean): Readings {
  const text = cell
    .toLowerCase()
    .replace(/^'/, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-');
  if (/^\d{5}([.,]\d+)?$/.test(text)) {
    const seconds = Math.round((Number(text.replace(',', '.')) * DAY_MS) / 1_000);
    return inEveryOrder(SPREADSHEET_EPOCH_MS + seconds * 1_000);
  }
  const clock = CLOCK.exec(text);
  const sinceMidnightMs = clock ? readClock(clock) : 0;
  const days = Object.entries(readDay(text.slice(0, clock?.index), thisYear, yearMayLead));
  return Object.fromEntries(
    days
      .map(([order, dayMs]) => [order, dayMs + sinceMidnightMs] as const)
      .filter(([, ms]) => !Number.isNaN(ms)),
  );
}

/**
 * The order that reads the most cells. If another reads as many and differs on one, that cell is `doubtful`:
 * nothing in the file says which is meant.
 */
export function inferOrder(cells: Readings[]): { order: DateOrder; doubtful?: number } {
  const counts = ORDERS.map((order) => cells.filter((readings) => order in readings).length);
  const [order = 'dmy', ...rivals] = ORDERS.filter((_, index) => counts[index] === Math.max(...counts));
  const doubtful = cells.findIndex((readings) =>
    rivals.some((rival) => order in readings && rival in readings && readings[rival] !== readings[order]),
  );
  return doubtful < 0 ? { order } : { order, doubtful };
}

function readClock([
  ,
  hours,
  minutes,
  seconds = '0',
  half,
  sign,
  zoneHours,
  zoneMinutes = '0',
]: RegExpExecArray): number {
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59) return NaN;
  const hour = half ? (Number(hours) % 12) + (half === 'p' ? 12 : 0) : Number(hours);
  const aheadMinutes = sign ? Number(`${sign}1`) * (Number(zoneHours) * 60 + Number(zoneMinutes)) : 0;
  return (hour * 60 + Number(minutes) - aheadMinutes) * MINUTE_MS + Number(seconds) * 1_000;
}

function readDay(text: string, thisYear: number, yearMayLead: boolean): Readings {
  const midnight = (year = '', month = '', day = '') =>
    midnightOf(year, Number(month), Number(day), thisYear);
  const [, a, separator, b, c] =
    /^(\d{4})()(\d\d)(\d\d)$/.exec(text) ?? /^(\d+)([-/. ]) ?(\d\d?)\2 ?(\d+)\.?$/.exec(text) ?? [];
  if (a?.length === 4) return inEveryOrder(midnight(a, b, c));
  // Except among hyphens, a short year comes first only with cause, or every 15/03/24 would be doubtful.
  if (a)
    return {
      dmy: midnight(c, b, a),
      mdy: midnight(c, a, b),
      ymd: (yearMayLead || separator === '-') && a.length === 2 && c?.length === 2 ? midnight(a, b, c) : NaN,
    };

  const words = (text.match(/\p{L}+/gu) ?? []).map(foldName).filter((word) => !FILLERS.includes(word));
  const month = MONTHS.findIndex((names) => abbreviates(words.at(-1), names)) + 1;
  const [first, second, extra] = text.match(/\d+/g) ?? [];
  if (extra || !words.slice(0, -1).every((word) => abbreviates(word, WEEKDAYS))) return {};
  const [year, day] = first?.length === 4 ? [first, second] : [second, first];
  const isClear = MONTHS.filter((names) => abbreviates(words.at(-1), names)).length === 1;
  return isClear ? inEveryOrder(midnight(year, String(month), day)) : {};
}

function abbreviates(word = '', names: string[]): boolean {
  return word.length >= 3 && names.some((name) => name.startsWith(word));
}

/** A year of two digits is the latest such year that has begun. A day that does not exist gives NaN. */
function midnightOf(yearText: string, month: number, day: number, thisYear: number): number {
  const year = yearText.length === 2 ? thisYear - ((thisYear - Number(yearText)) % 100) : Number(yearText);
  const date = new Date(Date.UTC(year, month - 1, day));
  return year >= FIRST_YEAR && date.getUTCMonth() === month - 1 && date.getUTCDate() === day
    ? date.getTime()
    : NaN;
}

function inEveryOrder(timeMs: number): Readings {
  return { dmy: timeMs, mdy: timeMs, ymd: timeMs };
}
