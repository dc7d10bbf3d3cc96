import { expect, test } from '@jest/globals';
import { defineGame } from '../define-game.js';
import { hosted } from '../testing/hosted.js';
import { factsOf } from './facts.js';

test('a pool is ranked, and has no clock and no bot, unless it says otherwise', () => {
  const casual = { id: 'casual', ranked: false, clock: { perMoveSeconds: 5 }, botAfterSeconds: 0 };
  expect(factsOf(hosted({ bot: () => 1 }, { pools: [{ id: '5+3' }, casual] })).pools).toEqual([
    { id: '5+3', ranked: true, clock: null, botAfterSeconds: null },
    casual,
  ]);
});

test('a hosted game has a bot if its turns have one', () => {
  expect(factsOf(hosted({ bot: () => 1 }))).toMatchObject({ kind: 'hosted', hasBot: true });
  expect(factsOf(hosted({}, { profileFrom: 'cards', bot: () => [] }))).toMatchObject({
    hasBot: false,
    profileGame: 'cards',
  });
});

test('a game that used the name turns for something else keeps its kind', () => {
  const kindOf = (rest) => factsOf(defineGame({ id: 'old', name: 'Old', ...rest })).kind;
  expect(kindOf({ turns: 12 })).toBe('reported');
  expect(kindOf({ turns: { most: 12 }, resolve: () => null })).toBe('simulated');
});
