import { expect, test } from '@jest/globals';
import { mergeNewestFirst } from './merge-events.js';

const at = (second) => `2026-01-01T00:00:0${second}.000Z`;
/** Each event's position is the second at which it happened. */
const searched = (log, seconds, cutOffAt) => ({
  log,
  from: [9, 0],
  found: seconds.map((position) => ({ event: { log, position, at: at(position) }, next: [position, 1] })),
  cutOff: cutOffAt && { at: at(cutOffAt), next: [cutOffAt - 1, 0] },
});
const merged = (searches, limit) => {
  const { items, points } = mergeNewestFirst(searches, limit);
  return { positions: items.map(({ position }) => position), points };
};

test('a page holds the newest of all logs, and each log goes on from its own point', () => {
  expect(
    merged([searched('accounts', [8, 5, 1]), searched('matchmaking', [7]), searched('battles', [2])], 3),
  ).toEqual({
    positions: [8, 7, 5],
    points: { accounts: [5, 1], matchmaking: [0, 0], battles: [9, 0] },
  });
});

test('the last page has no points', () => {
  expect(merged([searched('accounts', [8]), searched('battles', [])], 1)).toEqual({
    positions: [8],
    points: null,
  });
});

test('a page ends where a search gave up, even if it is then empty', () => {
  expect(merged([searched('accounts', [3]), searched('battles', [], 6)], 5)).toEqual({
    positions: [],
    points: { accounts: [9, 0], battles: [5, 0] },
  });
});
