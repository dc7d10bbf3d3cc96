import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf } from '../support/api.js';
import { removeFolder, temporaryFolder } from '../support/index.js';
import { runCommand } from '../support/run-command.js';
import { startInProcess } from '../support/start-in-process.js';

const folder = temporaryFolder();
let stack, api, players;

beforeAll(async () => {
  stack = await startInProcess({ DUELOG_GAMES_ENABLED: 'classic,stefamon' });
  api = connect(stack);
  players = await api.players(2);
});
afterAll(async () => {
  await stack?.stop();
  removeFolder(folder);
});

const duelog = (...args) => runCommand(args, stack.env);
const offered = async () => (await api.anyone.readAll('/games')).map(({ id }) => id);
const record = (game, result = 1) =>
  outcomeOf(api.referee.post('/results', { game, players: players.map(({ id }) => id), result }));

test('a defined game is played at once, by its own rules', async () => {
  expect(await duelog('define-game', 'darts', 'Darts', '--no-draws')).toMatchObject({ code: 0 });
  expect(await offered()).toEqual(['classic', 'stefamon', 'darts']);
  expect((await api.anyone.read('/leaderboards/darts')).items).toEqual([]);
  expect([await record('darts'), await record('darts', 0)]).toEqual(['201', expect.stringMatching(/^4/)]);
  await api.play(players[0], players[1], 1, 'darts');
  expect((await api.anyone.read('/leaderboards/darts')).items[0]).toMatchObject({ wins: 2 });
});

test('the settings keep their games, and what they hide stays hidden', async () => {
  expect(await outcomeOf(api.admin.put('/admin/games/classic', { name: 'Mine' }))).toBe('409 game_installed');
  expect((await duelog('site', '--offer', 'live-chess')).stderr).toContain('DUELOG_GAMES_ENABLED');
});

test('a hidden game takes no result, and keeps its board', async () => {
  const { stdout } = await duelog('site', '--name', 'The Oche', '--offer', 'classic');
  expect(stdout).toMatch(/^The Oche\n[^]*darts +Darts +no\n/);
  expect([await offered(), await record('darts')]).toEqual([['classic'], expect.stringMatching(/^404/)]);
  expect((await api.anyone.read('/leaderboards/darts')).items).toHaveLength(2);
  await bodyOf(api.admin.patch('/admin/site', { offeredGames: ['darts'] }), 204);
});

test('the site outlasts a restart and rebuilds', async () => {
  await stack.restart({});
  for (const service of ['battles', 'matchmaking', 'accounts'])
    await api.rebuilt(api.admin.post('/admin/rebuilds', { service }));
  expect([await api.anyone.read('/site'), await offered()]).toEqual([{ name: 'The Oche' }, ['darts']]);
  await api.play(players[0], players[1], 1, 'darts');
});

test('a game that DUELOG_GAMES brings later takes the id over', async () => {
  const DUELOG_GAMES = join(folder, 'games.json');
  writeFileSync(DUELOG_GAMES, JSON.stringify([{ id: 'darts', name: 'Arrows' }]));
  await stack.restart({ DUELOG_GAMES, DUELOG_GAMES_ENABLED: 'darts' });
  expect(await api.anyone.readAll('/games')).toMatchObject([{ id: 'darts', name: 'Arrows' }]);
});
