import { utc } from '@date-fns/utc';
import { de } from 'date-fns/locale/de';
import { enUS } from 'date-fns/locale/en-US';
import { es } from 'date-fns/locale/es';
import { fr } from 'date-fns/locale/fr';
import { it } from 'date-fns/locale/it';
import { pt } from 'date-fns/locale/pt';
import { parse } from 'date-fns/parse';

export type DateOrder = 'dmy' | 'mdy' | 'ymd';

/** What a day means in each order that can read it, in ms since 1970. Most spellings mean the same in all. */
export type Readings = Partial<Record<DateOrder, number>>;

export const DATE_ORDERS: DateOrder[] = ['dmy', 'mdy', 'ymd'];
const DAY_MS = 86_400_000;
const SPREADSHEET_EPOCH_MS = Date.UTC(1899, 11, 30);
const FIRST_DAY_MS = Date.UTC(1000, 0);
const MAX_DATE_CHARACTERS = 80;

const LOCALES = [enUS, pt, es, fr, de, it];
const WORDED_FORMATS = ['d MMMM yyyy', 'MMMM d yyyy', 'yyyy MMMM d', 'd MMMM yy', 'MMMM d yy'];
const TIME_FORMATS = ['H:mm', 'H:mm:ss', 'h:mma', 'h:mm:ssa', 'ha'].flatMap((clock) =>
  ['', 'XXX', 'X'].map((zone) => clock + zone),
);
const FILLER = /^(de|of|st|nd|rd|th|er|o|º|feira|at)$/;

/** The UTC day of an ISO 8601 time, as 2024-03-31. */
export function dayOf(time: string): string {
  return time.slice(0, 10);
}

/** A cell's day and its time, which is '' if it has none. */
export function splitDate(cell: string): [day: string, time: string] {
  // Lists of fixtures mark a game that was put off with (P).
  const text = fromUnixTime(cell) ?? cell.slice(0, MAX_DATE_CHARACTERS).replace(/^'| ?\(\w\)$/g, '');
  const [, day = text, time = ''] =
    /^(\d{5})([.,]\d+)$/.exec(text) ?? /^(.*?)[Tt\s,]+(\d\d?:\d\d.*)$/.exec(text) ?? [];
  return [day, time];
}

/** Chess servers count milliseconds since 1970, and a spreadsheet shortens those to 1.50294E+12. */
function fromUnixTime(cell: string): string | undefined {
  return /^1(\d{12}|\.\d+E\+12)$/i.test(cell) ? new Date(Number(cell)).toISOString() : undefined;
}

/** In ms since midnight UTC, or NaN. A time without a zone is UTC, and a fraction is a spreadsheet's part of a day. */
export function readTime(text: string): number {
  if (/^0?[.,]\d+$/.test(text)) return Math.round((Number(text.replace(',', '.')) * DAY_MS) / 1_000) * 1_000;
  const clock = text
    .slice(0, MAX_DATE_CHARACTERS)
    .toUpperCase()
    .replace(/^(\d\d?)[H.](?=\d\d$)/, '$1:')
    .replace(/[.,]\d+|\(.*\)|UTC|GMT|[\s.']/g, '');
  if (!/^\d[\d:APMZ+-]*$/.test(clock)) return NaN;
  return firstOf(TIME_FORMATS, (format) => parse(clock, format, 0, { in: utc }).getTime());
}

/** A year of two digits is the latest such year that has begun. */
export function readDay(text: string, thisYear: number, yearMayLead: boolean): Readings {
  if (/^\d{5}$/.test(text)) return inEveryOrder(SPREADSHEET_EPOCH_MS + Number(text) * DAY_MS);
  const parts = (text.toLowerCase().match(/\d+|\p{L}+/gu) ?? []).filter((part) => !FILLER.test(part));
  // Of two words the first is the day of the week, which the library would follow where it contradicts the date.
  if (parts.length === 4 && /^\p{L}/u.test(parts[0]!)) parts.shift();
  const plain = parts.join(' ');
  const reference = Date.UTC(thisYear - 49, 0);
  const inFormats = (formats: string[], locale = enUS) =>
    firstOf(formats, (format) => {
      const timeMs = parse(plain, format, reference, { locale, in: utc }).getTime();
      return timeMs >= FIRST_DAY_MS ? timeMs : NaN;
    });

  if (!/\d\d$|^\d{4}/.test(plain)) return {};
  if (/\p{L}{3}/u.test(plain))
    return inEveryOrder(firstOf(LOCALES, (locale) => inFormats(WORDED_FORMATS, locale)));
  if (/^\d{4}/.test(plain)) return inEveryOrder(inFormats([/^\d{8}$/.test(plain) ? 'yyyyMMdd' : 'yyyy M d']));
  // Except among hyphens, a short year comes first only with cause, or every 15/03/24 would be doubtful.
  const ymd = (yearMayLead || text.includes('-')) && /^\d\d /.test(plain) ? inFormats(['yy M d']) : NaN;
  return readable({ dmy: inFormats(['d M yyyy', 'd M yy']), mdy: inFormats(['M d yyyy', 'M d yy']), ymd });
}

function firstOf<Way>(ways: Way[], read: (way: Way) => number): number {
  for (const way of ways) {
    const value = read(way);
    if (!Number.isNaN(value)) return value;
  }
  return NaN;
}

function readable(readings: Readings): Readings {
  return Object.fromEntries(Object.entries(readings).filter(([, timeMs]) => !Number.isNaN(timeMs)));
}

function inEveryOrder(timeMs: number): Readings {
  return readable({ dmy: timeMs, mdy: timeMs, ymd: timeMs });
}
