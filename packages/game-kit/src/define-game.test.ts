import { expect, test } from '@jest/globals';
import { defineGame } from './define-game.js';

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
