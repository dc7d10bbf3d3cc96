import { expect, test } from '@jest/globals';
import { timeLeftMs } from './time-left.js';

const clocksOf = (clocks, toMove, expiresInMs) =>
  ([1, 2] as const).map((side) => timeLeftMs({ clocks, toMove, expiresInMs }, side));

test('a side that owes its first move is shown the time for that, and the other its clock', () => {
  expect(clocksOf([300_000, 298_000], [2], 28_000)).toEqual([300_000, 28_000]);
});

test('when both are to move, each is shown its own clock', () => {
  expect(clocksOf([9_000, 40_000], [1, 2], 9_000)).toEqual([9_000, 40_000]);
});

test('a table with no clock shows one only in its last minute', () => {
  expect(clocksOf(null, [1], 61_000)).toEqual([undefined, undefined]);
  expect(clocksOf(null, [1], 60_000)).toEqual([60_000, undefined]);
});
