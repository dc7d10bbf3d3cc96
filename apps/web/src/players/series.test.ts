import { expect, test } from '@jest/globals';
import { ratingSeries, scoreSeries } from './series.js';

const history = [
  { game: 'chess', ranked: true, scoreChange: 1, scoreAfter: 1001, ratingBefore: 1500, ratingAfter: 1662.3 },
  { game: 'chess', ranked: false, scoreChange: 0, scoreAfter: 1000 },
  { game: 'darts', ranked: true, scoreChange: -1, scoreAfter: 1000, ratingBefore: 1600, ratingAfter: 1550 },
];
const valuesOf = (points) => points.map(({ value }) => value);

test('the score runs from before the oldest match, through the ranked ones', () => {
  expect(valuesOf(scoreSeries(history))).toEqual([1001, 1000, 1001]);
});

test('a rating follows one game, in whole numbers', () => {
  expect(valuesOf(ratingSeries(history, 'chess'))).toEqual([1500, 1662]);
  expect(ratingSeries(history, 'go')).toEqual([]);
});
