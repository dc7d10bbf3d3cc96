import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, tally, times, uniqueName } from '../support/api.js';
import { fixture } from '../support/fixture-games.js';
import { duelist, trainer } from '../support/game-players.js';
import { removeFolder, temporaryFolder } from '../support/index.js';
import { startInProcess } from '../support/start-in-process.js';
import { withDatabase } from '../support/stored-data.js';

const folder = temporaryFolder();
let stack;
let api;
let home;
let away;
/** What was there before the operator changed the settings. */
let before;

/** Ten StefaMons that cost 50.00 each. */
function writeCatalogue() {
  const rows = Array.from({ length: 10 }, (_, index) => `${501 + index};Clone ${index};50;50;50;50;50;50`);
  const file = join(folder, 'catalogue.csv');
  writeFileSync(file, ['Id;Nome;Vida;Ataque;Defesa;Inteligência;Poder;Velocidade', ...rows].join('\r\n'));
  return file;
}

const verify = ({ id }) => api.anyone.read(`/matches/${id}/verification`);

beforeAll(async () => {
  const games = [fixture('darts-1.js'), fixture('reported-games.json')].join();
  stack = await startInProcess({ DUELOG_GAMES: games, DUELOG_RATE_LIMIT: 'off' });
  api = connect(stack);
  [home, away] = await times(2, () => trainer(api, 2));
  const [jedi, sith] = await Promise.all([duelist(api, 'jedi'), duelist(api, 'sith')]);
  await api.record(home, away, 1, 'cup');
  before = {
    darts: await api.start(home, away, 'darts'),
    battle: await api.start(home, away, 'stefamon'),
    duel: await api.start(jedi, sith, 'jedi-vs-sith'),
    team: await home.read('/me/stefamons'),
    cup: await home.read('/leaderboards/cup'),
  };
  await stack.restart({
    DUELOG_GAMES: fixture('darts-2.js'),
    DUELOG_GAMES_ENABLED: 'classic,stefamon,darts',
    DUELOG_STEFAMON_CATALOGUE: writeCatalogue(),
    DUELOG_PASSWORD_MIN: '6',
    DUELOG_PASSWORD_MAX: '64',
    DUELOG_REPEAT_LIMIT: '1',
  });
});
afterAll(async () => {
  await stack?.stop();
  removeFolder(folder);
});

test('after a damage rule has changed, an old battle verifies by the rules it was fought under', async () => {
  const recent = await api.start(home, away, 'darts');
  expect(before.darts.log[0].damage).toBeLessThan(100);
  expect(recent.log[0].damage).toBeGreaterThan(100);
  expect(await verify(before.darts)).toMatchObject({ verified: true, rulesVersion: 1 });
  expect(await verify(recent)).toMatchObject({ verified: true, rulesVersion: 2 });
});

test('a stored log that was altered does not verify', async () => {
  const match = await api.start(home, away, 'darts');
  expect((await verify(match)).verified).toBe(true);
  const inflate = { $replaceOne: { input: '$attachment', find: '"damage":', replacement: '"damage":9' } };
  await withDatabase(stack, 'battles', (database) =>
    database
      .collection('commits')
      .updateOne({ 'events.data.matchId': match.id }, [{ $set: { attachment: inflate } }]),
  );
  expect((await verify(match)).verified).toBe(false);
});

test('a new catalogue changes no old battle, and takes no creature from its owner', async () => {
  const [{ id }] = before.team.items;
  expect(await outcomeOf(api.anyone.get(`/stefamons/${id}`))).toBe('404 not_found');
  expect(await home.read(`/matches/${before.battle.id}`)).toEqual(before.battle);
  expect((await verify(before.battle)).verified).toBe(true);
  expect(await home.read('/me/stefamons')).toEqual(before.team);

  const { sides } = await bodyOf(home.post('/matches', { game: 'stefamon', bot: true }), 201);
  expect(sides[1].loadout.team).toMatchObject(Array(6).fill({ life: 50 }));
  await bodyOf(home.delete(`/me/stefamons/${id}`), 204);
  expect((await home.read('/me/ledger')).items[0].amount).toBe(before.team.items[0].price);
});

test('with 60.00 coins, one of ten racing purchases of 50.00 succeeds', async () => {
  const player = await api.player();
  await bodyOf(
    api.admin.post(`/admin/players/${player.id}/adjustments`, { amount: '-290.00', reason: 'Test' }),
    201,
  );
  const answers = await times(10, (index) => player.post('/me/stefamons', { stefamonId: `${501 + index}` }));
  expect(tally(answers)).toEqual({ 201: 1, '409 insufficient_funds': 9 });
  expect((await player.read('/me')).balance).toBe('10.00');
});

test('a hidden game starts no match, and its old ones are still read and verified', async () => {
  expect((await api.anyone.readAll('/games')).map(({ id }) => id).sort()).toEqual([
    'classic',
    'darts',
    'stefamon',
  ]);
  expect(await outcomeOf(home.post('/matches', { game: 'jedi-vs-sith', opponent: away.id }))).toBe(
    '404 not_found',
  );
  expect(await outcomeOf(home.put('/me/ticket', { game: 'jedi-vs-sith' }))).toBe('404 not_found');
  expect(await api.referee.read(`/matches/${before.duel.id}`)).toEqual(before.duel);
  expect((await verify(before.duel)).verified).toBe(true);
});

test('a removed game keeps its board and its matches, through a rebuild too', async () => {
  expect(await outcomeOf(home.post('/matches', { game: 'cup', opponent: away.id }))).toBe('404 not_found');
  await api.rebuilt(api.admin.post('/admin/rebuilds', { service: 'ranking' }));
  expect(await home.read('/leaderboards/cup')).toEqual(before.cup);
  const [{ matchId }] = await home.readAll(`/players/${home.id}/matches?game=cup`);
  expect((await home.read(`/matches/${matchId}`)).winner).toEqual(home.ref);
});

test("the operator sets a password's bounds and the repeat limit", async () => {
  const register = (length) =>
    api.anyone.post('/players', { nickname: uniqueName(), password: 'x'.repeat(length) });
  expect((await Promise.all([5, 6, 64, 65].map(register))).map(({ status }) => status)).toEqual([
    400, 201, 201, 400,
  ]);
  const throwDarts = () => bodyOf(home.post('/matches', { game: 'darts', opponent: away.id }), 201);
  expect([await throwDarts(), await throwDarts()]).toMatchObject([{ ranked: true }, { ranked: false }]);
});
