import { expect, test } from '@jest/globals';
import { findSwappedDate } from './date-column.js';
import { readDay, splitDate } from './dates.js';

const swappedIn = (cells, days = cells.map((cell) => splitDate(cell)[0])) =>
  findSwappedDate(
    days,
    days.map((day) => readDay(day, 2026, false)),
  );

test('date cells that all have a day up to 12, among text dates that all have a later one, were swapped', () => {
  expect(swappedIn(['2024-03-03', '2024-09-03T18:00:00', '16/03/2024', '23/03/24'])).toBe(1);
});

test.each([
  ['2024-03-09', '2024-03-10'],
  ['2024-03-09', '2024-03-13', '16/03/2024'],
  ['2024-03-09', '10/03/2024', '16/03/2024'],
  ['2024-03-09', '16 March 2024'],
  ['2024-03-03', '16/03/2024'],
])('a column such as %s, %s shows no swap', (...cells) => expect(swappedIn(cells)).toBeUndefined());
