import { expect, test } from '@jest/globals';
import { checkGame, defineGame, unknownFieldsOf, z } from './index.js';
import { counting } from './testing/hosted.js';

const resolve = (_fighters, random) => ({ result: random.int(1, 2), log: [] });
const action = { input: z.object({}), run: (profile) => ({ profile }) };
const profile = { actions: { feed: action }, loadout: () => null };
const gameWith = (fields) => defineGame({ id: 'darts', name: 'Darts', ...fields });

test.each([
  [{ laps: 3 }, '"laps" is not a known field'],
  [{ reward: () => [] }, '"reward" is not a known field (did you mean "rewards"?)'],
  [{ match_seconds: 9 }, '"match_seconds" is not a known field (did you mean "matchSeconds"?)'],
  [
    { profile: { ...profile, persnoal: ['email'] } },
    '"profile.persnoal" is not a known field (did you mean "personal"?)',
  ],
  [
    { profile: { ...profile, actions: { feed: { ...action, cost: 1 } } } },
    '"profile.actions.feed.cost" is not a known field',
  ],
  [{ opponents: { nearest: 3, level: () => 1, range: 2 } }, '"opponents.range" is not a known field'],
  [
    { earlierRules: { 1: { resolve, describe: () => '' } } },
    '"earlierRules.1.describe" is not a known field',
  ],
  [{ turns: 3 }, '"turns" does not hold the rules of a hosted game'],
  [
    { turns: { ...counting, legalMove: () => [] } },
    '"turns.legalMove" is not a known field (did you mean "legalMoves"?)',
  ],
  [{ earlierRules: { v1: { resolve } } }, '"earlierRules.v1" is not a rules version'],
  [{ 'a\u001b\nb': 1 }, '"a\\u001b\\nb" is not a known field'],
])('a game with %o is defined, and the field is named', (fields, sentence) => {
  expect(unknownFieldsOf(gameWith(fields))).toEqual([sentence]);
});

test("a game's own data, and a whole earlier game, hold no unknown field", () => {
  const earlierRules = { 1: gameWith({ resolve }) };
  const game = gameWith({ resolve, profile, rulesVersion: 2, earlierRules, catalogue: [{ colour: 'red' }] });
  expect(unknownFieldsOf(game)).toEqual([]);
});

test('the check fails on an unknown field, whether or not the game has battles to check', () => {
  const failure = { check: 'fields', passed: false, detail: '"laps" is not a known field' };
  expect(checkGame(gameWith({ laps: 3 }))).toEqual([failure]);
  const [first, ...others] = checkGame(gameWith({ laps: 3, resolve }), { rounds: 5, timeLimitMs: 60_000 });
  expect(first).toEqual(failure);
  expect(others.map(({ passed }) => passed)).toEqual([true, true, true, true, true]);
});
