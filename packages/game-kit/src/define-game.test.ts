import { expect, test } from '@jest/globals';
import { defineGame } from './define-game.js';
import { counting, hosted } from './testing/hosted.js';

const chess = { id: 'chess', name: 'Chess' };

test('a reported game allows draws unless told, and a resolved one does not', () => {
  expect(defineGame(chess)).toEqual({ ...chess, rulesVersion: 1, draws: true, results: 'players' });
  expect(defineGame({ ...chess, draws: false }).draws).toBe(false);
  expect(defineGame({ ...chess, resolve: () => ({ result: 1, log: [] }) }).draws).toBe(false);
});

test.each([
  [{ id: 'Table Tennis' }, 'an id is a lower-case letter'],
  [{ id: 'overall' }, 'names the board of all games'],
  [{ name: ' ' }, 'needs a name'],
  [{ name: 'Two\nlines' }, 'a name is one line'],
  [{ rulesVersion: 0 }, 'rulesVersion is a whole number'],
  [{ directMatches: 'no' }, 'directMatches is true or false'],
  [{ matchSeconds: 0.5 }, 'matchSeconds is a whole number'],
  [{ results: 'umpire' }, '"players" or "referee"'],
  [{ bot: () => null }, 'needs resolve'],
  [{ profile: { actions: {} } }, 'needs a loadout function'],
  [{ profile: { loadout: () => null, actions: { buy: { run: () => null } } } }, 'the action "buy" needs'],
])('%j is refused with its cause', (change, cause) => {
  expect(() => defineGame({ ...chess, ...change })).toThrow(cause);
});

test.each([
  ['turns.view must be a function', { view: undefined }, {}],
  ['turns.legalMoves must be a function', { legalMoves: [1, 2] }, {}],
  ['turns.move must be a zod schema', { move: String }, {}],
  ['play is async', { play: async () => null }, {}],
  ['setup is async', {}, { earlierRules: { 1: { turns: { ...counting, setup: async () => null } } } }],
  ['claimsDraw needs draws: true', { claimsDraw: () => true }, { draws: false }],
  ['turns.bot needs a loadout', { bot: () => 1 }, { profileFrom: 'cards' }],
  ['notation.write must be a function', { notation: { mediaTypes: ['text/plain'] } }, {}],
  ['mediaTypes is a list', { notation: { mediaTypes: ['pgn'], write: () => '' } }, {}],
  ['either resolve or turns', {}, { resolve: () => null }],
  ['either profile or profileFrom', {}, { profileFrom: 'cards', profile: { loadout: () => null } }],
])('a hosted game is refused: %s', (cause, turns, rest) => {
  expect(() => hosted(turns, rest)).toThrow(cause);
});

test.each([
  [[{ id: 'a b' }], 'pools.0.id: expected 1 to 40'],
  [[{ id: 'a' }, { id: 'a' }], 'two pools have the same id'],
  [[{ id: 'a', rated: false }], 'Unrecognized key: "rated"'],
  [[{ id: 'a', clock: { seconds: 0 } }], 'pools.0.clock'],
  [[{ id: 'a', clock: { seconds: 60, perMoveSeconds: 5 } }], 'pools.0.clock'],
  [[{ id: 'a', botAfterSeconds: 5 }], 'botAfterSeconds needs a bot'],
])('the pools %j are refused', (pools, cause) => {
  expect(() => hosted({}, { pools })).toThrow(cause);
});
