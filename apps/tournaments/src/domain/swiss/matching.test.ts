import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { withSides } from './contender.js';
import { Costs } from './costs.js';
import { bestDraw } from './matching.js';

const newcomers = (count) =>
  Array.from({ length: count }, () => ({ halves: 0, met: [], sides: [], hadBye: false, awayIn: [] }));

test.each([8, 1_001])(
  'in the first round of %i, the nth of the top half meets the nth of the bottom',
  (count) => {
    const field = newcomers(count);
    const half = Math.floor(count / 2);
    const { couples, bye } = bestDraw(field, [...field.keys()], 60);
    expect(couples.toSorted(([a], [b]) => a - b)).toEqual(
      Array.from({ length: half }, (_, place) => [place, place + half]),
    );
    expect(bye).toBe(count % 2 ? count - 1 : null);
  },
);

test('pairing off the middles of the score groups first costs no difference of score', () => {
  const results = fc.sample(fc.noBias(fc.nat(2)), { seed: 17, numRuns: 500 });
  let players = newcomers(100).map((player, id) => ({ ...player, id, opponents: [] }));
  for (let round = 1; round <= 6; round++) {
    players = players.toSorted((a, b) => b.halves - a.halves || a.id - b.id);
    const field = players.map((player) => ({
      ...player,
      met: player.opponents.map((other) => players.indexOf(other)),
    }));
    const places = [...field.keys()];
    const costs = new Costs(field, places);
    const [whole, reduced] = [100, 40].map((core) => bestDraw(field, places, core).couples);
    const gapsOf = (couples) =>
      couples.reduce((sum, [high, low]) => sum + field[high].halves - field[low].halves, 0);
    expect(reduced.filter((couple) => costs.haveMet(couple) || costs.breaches(couple) > 0)).toEqual([]);
    expect([new Set(reduced.flat()).size, gapsOf(reduced)]).toEqual([100, gapsOf(whole)]);

    for (const [board, couple] of reduced.entries()) {
      const [pair, halves] = [withSides(field, couple, board).map((place) => players[place]), results.pop()];
      for (const [index, player] of pair.entries()) {
        player.halves += index === 0 ? halves : 2 - halves;
        player.sides.push(index + 1);
        player.opponents.push(pair[1 - index]);
      }
    }
  }
});
