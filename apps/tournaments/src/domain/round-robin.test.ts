import { expect, test } from '@jest/globals';
import { bergerRound, roundsPerCycle } from './round-robin.js';

function tableOf(players, cycles = 1) {
  const seeds = Array.from({ length: players }, (_, index) => String(index + 1));
  return Array.from({ length: cycles * roundsPerCycle(players) }, (_, index) =>
    bergerRound(seeds, index + 1),
  );
}

const written = (table) =>
  table.map((boards) => boards.map((board) => board.filter(Boolean).join('-')).join(' '));

test('six players get the Berger table, and five the same with a bye in place of the sixth', () => {
  expect(written(tableOf(6))).toEqual([
    '1-6 2-5 3-4',
    '6-4 5-3 1-2',
    '2-6 3-1 4-5',
    '6-5 1-4 2-3',
    '3-6 4-2 5-1',
  ]);
  expect(written(tableOf(5))).toEqual(['2-5 3-4 1', '5-3 1-2 4', '3-1 4-5 2', '1-4 2-3 5', '4-2 5-1 3']);
});

test.each([2, 7, 199, 200])(
  'in two cycles, %i players each meet every other once on each side',
  (players) => {
    const games = tableOf(players, 2)
      .flat()
      .filter(([one, other]) => other !== null && one !== other);
    expect(games).toHaveLength(players * (players - 1));
    expect(new Set(games.map(String)).size).toBe(games.length);
  },
);
