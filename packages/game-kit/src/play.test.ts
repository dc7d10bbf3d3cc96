import { expect, test } from '@jest/globals';
import { defineGame } from './define-game.js';
import { MAX_LOG_ENTRIES, playBattle } from './play.js';
import { createRandom } from './random.js';

const human = { loadout: null, bot: false };
const oneBlow = (bonus) => ({
  resolve: (_, random) => ({ result: 1, log: [{ type: 'hit', side: 1, damage: random.int(1, 99) + bonus }] }),
  rewards: (_, side) => [{ side, cents: 100 + bonus }],
});
const gameWith = (rules) => defineGame({ id: 'brawl', name: 'Brawl', ...oneBlow(0), ...rules });
const play = (game, version = 1, fighters = [human, human]) =>
  playBattle(game, version, fighters, createRandom('a'));

test('an old battle still verifies after a damage rule changes', () => {
  const stored = play(gameWith({}));
  const changed = gameWith({ ...oneBlow(5), rulesVersion: 2, earlierRules: { 1: oneBlow(0) } });
  expect(play(changed, 1)).toEqual(stored);
  expect(play(changed, 2).log[0].damage).toBe(stored.log[0].damage + 5);
});

test('a version that the game no longer holds is not replaced by the newest', () => {
  expect(() => play(gameWith({ rulesVersion: 2 }), 1)).toThrow('cannot resolve a battle under rules 1');
});

test('the bot earns nothing', () => {
  expect(play(gameWith({})).rewards).toEqual([{ side: 1, cents: 100 }]);
  expect(play(gameWith({}), 1, [{ ...human, bot: true }, human]).rewards).toEqual([]);
});

test('only a game with draws may draw', () => {
  const drawn = { resolve: () => ({ result: 0, log: [] }), rewards: undefined };
  expect(play(gameWith({ ...drawn, draws: true })).result).toBe(0);
  expect(() => play(gameWith(drawn))).toThrow('gave the result 0');
});

test.each([
  ['an entry without a side', [{ type: 'hit' }]],
  ['too many entries', Array(MAX_LOG_ENTRIES + 1).fill({ type: 'hit', side: 1 })],
])('a log with %s is refused', (_, log) => {
  expect(() => play(gameWith({ resolve: () => ({ result: 1, log }) }))).toThrow('must give a log');
});

test.each([-1, 0.5])('a reward of %d cents is refused', (cents) => {
  expect(() => play(gameWith({ rewards: () => [{ side: 1, cents }] }))).toThrow('rewards gave a wrong value');
});
