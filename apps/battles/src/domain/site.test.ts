import { NEW_SITE } from '@duelog/contracts';
import { expect, test } from '@jest/globals';
import { changeSite, defineGame, MAX_DEFINED_GAMES } from './site.js';

const darts = { id: 'darts', name: 'Darts', draws: false, results: 'players' };
const configured = [
  { id: 'classic', enabled: true },
  { id: 'stefamon', enabled: true, profileGame: 'stefamon' },
  { id: 'stefamon-live', enabled: true, profileGame: 'stefamon' },
  { id: 'live-chess', enabled: false },
];
const withDarts = { ...NEW_SITE, games: [darts] };

test('a game is added once, and defining it again changes it in its place', () => {
  expect(defineGame(NEW_SITE, darts, configured)).toEqual([{ type: 'SiteChanged', data: withDarts }]);
  expect(defineGame(withDarts, darts, configured)).toEqual([]);
  expect(defineGame(withDarts, { ...darts, draws: true }, configured)[0].data.games).toEqual([
    { ...darts, draws: true },
  ]);
});

test('a game of the settings keeps its id, even while it is hidden', () => {
  expect(defineGame(NEW_SITE, { ...darts, id: 'live-chess' }, configured).refused).toBe('game_installed');
});

test('a full site takes no new game, but its games can still be changed', () => {
  const full = {
    ...NEW_SITE,
    games: Array.from({ length: MAX_DEFINED_GAMES }, (_, index) => ({ ...darts, id: `g${index}` })),
  };
  expect(defineGame(full, darts, configured).refused).toBe('too_many_games');
  expect(defineGame(full, { ...darts, id: 'g0', name: 'Oche' }, configured)).toHaveLength(1);
});

test('what is not offered is hidden, apart from what the settings hide, and the name stays', () => {
  const [{ data }] = changeSite({ ...withDarts, name: 'The Oche' }, { offeredGames: ['darts'] }, configured);
  expect(data).toMatchObject({ name: 'The Oche', hiddenGames: ['classic', 'stefamon', 'stefamon-live'] });
});

test.each([
  ['snooker', 'no game "snooker"'],
  ['live-chess', 'DUELOG_GAMES_ENABLED'],
  ['stefamon-live', 'a profile from stefamon'],
])('%s cannot be offered alone', (id, cause) => {
  expect(changeSite(withDarts, { offeredGames: [id] }, configured).detail).toContain(cause);
});
