import type { Problem } from '@duelog/table-reader';
import { cached } from './cached.js';
import { DATE_ORDERS, type DateOrder, dayOf, type Readings, readDay, readTime, splitDate } from './dates.js';
import type { ResultsTable, TableRow } from './results-table.js';
import { problem } from './sentences.js';

/** A cell that is no date is tried in every format and language, which is slow. */
const MAX_UNREADABLE_DAYS = 1_000;
const MONTHS_IN_YEAR = 12;
const YEAR_MS = 365.25 * 86_400_000;
const MAX_SHORT_YEAR_GAP_YEARS = 20;
/** Today's date is midnight UTC, which lies this far ahead for a club in the easternmost time zone. */
const MAX_AHEAD_MS = 14 * 3_600_000;

const THREE_SHORT_NUMBERS = /^(\d\d)([/. ]) ?\d\d?\2 ?(\d\d)(?!\d)/;
/** How a workbook's date cell is given as text. */
const DATE_CELL = /^\d{4}-(\d\d)-(\d\d)$/;
/** What PGN and exports put for a date or a time that nobody knows. */
export const UNKNOWN = /^([?.:/\s\p{Pd}]*|n\/?a|null|tb[acd])$/iu;

export interface DateOptions {
  dateOrder?: DateOrder;
  /** The day of rows that have none, as 2024-03-31. */
  defaultDate?: string;
}

/** A file's dates. Which number is the day is settled once, by all of them. */
export class DateColumn {
  readonly problems: Problem[] = [];
  /** If there is one, no row is worth reading. */
  readonly notDates?: Problem;
  readonly #readDay: (text: string) => Readings;
  readonly #readTime = cached(readTime);
  readonly #order: DateOrder;
  readonly #strays: Set<number>;
  readonly #defaultMs: number | undefined;

  constructor(
    private readonly table: ResultsTable,
    { dateOrder, defaultDate }: DateOptions,
    private readonly nowMs: number,
  ) {
    const firstRows = new Map<string, number>();
    for (const { date, row } of table.rows) {
      const [day] = splitDate(date);
      if (!firstRows.has(day)) firstRows.set(day, row);
    }
    const days = [...firstRows.keys()];
    const thisYear = new Date(nowMs).getUTCFullYear();
    const yearMayLead = dateOrder === 'ymd' || looksYearFirst(days);
    this.#readDay = cached((text) => readDay(text, thisYear, yearMayLead));
    const placeOf = (index: number) => ({ row: firstRows.get(days[index]!), column: table.headerOf('date') });
    let unreadable = 0;
    const hopeless = days.findIndex(
      (day) => Object.keys(this.#readDay(day)).length === 0 && ++unreadable > MAX_UNREADABLE_DAYS,
    );
    if (hopeless >= 0)
      this.notDates = problem(placeOf(hopeless), 'notDates', days[hopeless]!, MAX_UNREADABLE_DAYS);
    const readings = this.notDates ? [] : days.map(this.#readDay);

    const swapped = table.isWorkbook ? findSwappedDate(days, readings) : undefined;
    if (swapped !== undefined) this.problems.push(problem(placeOf(swapped), 'swappedDate', days[swapped]!));

    const { order, doubtful } = dateOrder ? { order: dateOrder } : inferOrder(readings);
    if (doubtful !== undefined) {
      const meanings = DATE_ORDERS.map((order) => readings[doubtful]![order]).map((timeMs) =>
        timeMs === undefined ? '' : dayOf(new Date(timeMs).toISOString()),
      );
      this.problems.push(problem(placeOf(doubtful), 'ambiguousDate', days[doubtful]!, ...meanings));
    }
    this.#order = order;
    this.#strays = strayTimes(
      days,
      readings.map((reading) => reading[order]),
    );

    if (defaultDate === undefined) return;
    this.#defaultMs = /^\d{4}/.test(defaultDate) ? this.#readDay(defaultDate).ymd : undefined;
    if (this.#defaultMs === undefined || this.#defaultMs > nowMs + MAX_AHEAD_MS)
      this.problems.push(problem({}, 'badDefaultDate', defaultDate));
  }

  /** When a row was played, and whether it says at what time of day. */
  read({ row, date, time }: TableRow): { playedAtMs: number; hasTime: boolean } | Problem {
    const place = { row, column: this.table.headerOf('date') };
    const [day, ownTime] = splitDate(date);
    const isUndated = UNKNOWN.test(date);
    const dayMs = isUndated ? this.#defaultMs : this.#readDay(day)[this.#order];
    if (dayMs === undefined) {
      if (isUndated) return problem(place, 'emptyDate');
      return Object.keys(this.#readDay(day)).length > 0
        ? problem(place, 'otherDateOrder', date, this.#order)
        : problem(place, 'notADate', date);
    }
    if (this.#strays.has(dayMs)) return problem(place, 'strayYear', date, new Date(dayMs).getUTCFullYear());

    const isOwn = ownTime !== '' && this.#readTime(ownTime) !== 0;
    const clock = isOwn ? ownTime : time;
    const hasTime = !UNKNOWN.test(clock);
    const playedAtMs = dayMs + (hasTime ? this.#readTime(clock) : 0);
    if (Number.isNaN(playedAtMs))
      return isOwn
        ? problem(place, 'notADate', date)
        : problem({ row, column: this.table.headerOf('time') }, 'notATime', time);
    return playedAtMs > this.nowMs + MAX_AHEAD_MS ? problem(place, 'future', date) : { playedAtMs, hasTime };
  }

  isAhead({ date }: TableRow): boolean {
    return (this.#readDay(splitDate(date)[0])[this.#order] ?? 0) > this.nowMs;
  }
}

/**
 * The order that reads the most days. If another reads as many and differs on one, that day is `doubtful`:
 * nothing in the file says which is meant.
 */
function inferOrder(days: Readings[]): { order: DateOrder; doubtful?: number } {
  const counts = DATE_ORDERS.map((order) => days.filter((readings) => order in readings).length);
  const [order = 'dmy', ...rivals] = DATE_ORDERS.filter((_, index) => counts[index] === Math.max(...counts));
  const doubtful = days.findIndex((readings) =>
    rivals.some((rival) => order in readings && rival in readings && readings[rival] !== readings[order]),
  );
  return doubtful < 0 ? { order } : { order, doubtful };
}

/** Whether dates such as 24/03/09 may begin with their year: a club's years vary less than its days. */
function looksYearFirst(cells: string[]): boolean {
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
function strayTimes(cells: string[], times: (number | undefined)[]): Set<number> {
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
