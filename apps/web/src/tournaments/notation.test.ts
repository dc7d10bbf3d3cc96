import { expect, test } from '@jest/globals';
import { scoresOf } from './notation.js';

test('a void tie has no score, though one of its games stands', () => {
  const tie = { games: [{ result: 1 }, { result: null }], result: null, forfeit: false };
  expect(scoresOf({ ...tie, status: 'waiting' })).toEqual(['1', '0']);
  expect(scoresOf({ ...tie, status: 'done' })).toBeNull();
});
