// A random opponent can be anyone, so these tests need a Duelog that holds only their own players.
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, times } from '../support/api.js';
import { duelist, trainer } from '../support/game-players.js';
import { startDuelog } from '../support/index.js';

let stack;
let api;

beforeAll(async () => {
  stack = await startDuelog({ env: { DUELOG_RATE_LIMIT: 'off' } });
  api = connect(stack);
});
afterEach(async () => {
  const players = await api.admin.readAll('/players');
  await Promise.all(players.map(({ id }) => bodyOf(api.admin.delete(`/admin/players/${id}`), 204)));
});
afterAll(() => stack?.stop());

const logOut = (player) => bodyOf(player.delete('/sessions/current'), 204);
const idsOf = (players) => new Set(players.map(({ id }) => id));
const drawn = async (player, game, draws) =>
  idsOf(await times(draws, () => player.read(`/opponents/random?game=${game}`)));

test('a classic opponent is any player who is online, not playing, and not the one who asks', async () => {
  const [asker, absent, home, away] = await api.players(4);
  await Promise.all([logOut(absent), api.start(home, away)]);
  expect(await outcomeOf(asker.get('/opponents/random?game=classic'))).toBe('404 no_opponent');
  expect(await outcomeOf(asker.post('/matches', { game: 'classic', random: true }))).toBe('409 no_opponent');

  const free = await api.players(3);
  expect(await drawn(asker, 'classic', 80)).toEqual(idsOf(free));
  const { sides } = await bodyOf(asker.post('/matches', { game: 'classic', random: true }), 201);
  expect(idsOf(free)).toContain(sides[1].player.id);
});

test('a StefaMon opponent has a team, is free and allows direct matches, online or not', async () => {
  const [asker, shy, busy, banned] = await times(4, () => trainer(api));
  const [, opponent] = await api.players(2);
  await bodyOf(shy.patch('/me', { directMatches: false }));
  await api.start(busy, opponent);
  await bodyOf(api.admin.put(`/admin/players/${banned.id}/ban`, { reason: 'Cheating' }), 204);
  const fight = () => asker.post('/matches', { game: 'stefamon', random: true });
  expect(await outcomeOf(fight())).toBe('409 no_opponent');

  const absent = await trainer(api);
  await logOut(absent);
  expect(await bodyOf(fight(), 201)).toMatchObject({
    status: 'ended',
    sides: [{ player: asker.ref }, { player: absent.ref }],
  });
});

test('a character duels among the ten nearest in level', async () => {
  const [asker, ...peers] = await times(11, () => duelist(api, 'jedi'));
  const veteran = await duelist(api, 'sith');
  for (let wins = 0; wins < 3; wins++) await api.start(veteran, asker, 'jedi-vs-sith');
  expect(await drawn(asker, 'jedi-vs-sith', 200)).toEqual(idsOf(peers));

  await times(10, (index) => bodyOf(peers[index].patch('/me', { directMatches: false })));
  const { sides } = await bodyOf(asker.post('/matches', { game: 'jedi-vs-sith', random: true }), 201);
  expect(sides[1].player).toEqual(veteran.ref);
});
