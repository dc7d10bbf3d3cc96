import { expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, times } from '../support/api.js';
import { sharedDuelog } from '../support/index.js';

const api = connect(sharedDuelog());
const idsOn = (rows) => rows.map(({ player }) => player.id);
const around = async (board, { player }, limit) =>
  (await api.anyone.read(`/leaderboards/${board}?around=${player.id}&limit=${limit}`)).items;

test('paging through ties gives each player once, all of rank 1, by id', async () => {
  const players = await api.members(25);
  await times(24, (index) => api.record(players[index], players[index + 1], 0, 'ties'));
  const rows = await api.anyone.readAll('/leaderboards/ties', 7);
  expect(idsOn(rows)).toEqual(players.map(({ id }) => id).sort());
  expect(rows).toMatchObject(Array(25).fill({ rank: 1, score: 1000 }));
  const firstPage = await api.anyone.read('/leaderboards/ties');
  expect(firstPage).toEqual({ items: rows.slice(0, 20), total: 25, nextCursor: expect.any(String) });
});

test('equal scores share a rank on every page, however it was reached', async () => {
  const [loser, ...winners] = await api.members(6);
  for (const index of [0, 0, 1, 2, 3]) await api.record(winners[index], loser, 1, 'shared-ranks');
  await api.record(winners[4], loser, 0, 'shared-ranks');
  const rows = await api.anyone.readAll('/leaderboards/shared-ranks', 2);
  expect(rows.map(({ score }) => score)).toEqual([1002, 1001, 1001, 1001, 1000, 995]);
  expect(rows.map(({ rank }) => rank)).toEqual([1, 2, 2, 2, 5, 6]);
  for (const [index, row] of rows.entries()) {
    const start = Math.min(Math.max(index - 1, 0), 3);
    expect(await around('shared-ranks', row, 3)).toEqual(rows.slice(start, start + 3));
    const { items } = await api.anyone.read(`/players/${row.player.id}/standings`);
    expect(items).toContainEqual({ ...row, board: 'shared-ranks' });
  }
});

test('a window around a player shifts at either end of the board', async () => {
  const players = await api.members(10);
  await times(10, (better) =>
    times(9 - better, (gap) => api.record(players[better], players[better + gap + 1], 1, 'window')),
  );
  const rows = await api.anyone.readAll('/leaderboards/window');
  expect(idsOn(rows)).toEqual(players.map(({ id }) => id));
  expect(await around('window', rows[1], 5)).toEqual(rows.slice(0, 5));
  expect(await around('window', rows[4], 5)).toEqual(rows.slice(2, 7));
  expect(await around('window', rows[9], 5)).toEqual(rows.slice(5));
  expect(await around('window', rows[9], 50)).toEqual(rows);
});

test('a board is ordered by score, by wins or by rating', async () => {
  const [steady, busy, sparring] = await api.members(3);
  await api.record(steady, sparring, 1, 'orders');
  for (const result of [1, 1, 2, 2]) await api.record(busy, sparring, result, 'orders');
  const by = (order) => api.anyone.readAll(`/leaderboards/orders?by=${order}`, 1);

  expect(await by('score')).toMatchObject([
    { rank: 1, player: { id: steady.id }, score: 1001, wins: 1, losses: 0, draws: 0 },
    { rank: 2, player: { id: busy.id }, score: 1000, wins: 2, losses: 2, draws: 0 },
    { rank: 3, player: { id: sparring.id }, score: 999, wins: 2, losses: 3, draws: 0 },
  ]);
  expect(await by('wins')).toMatchObject([
    { rank: 1, wins: 2 },
    { rank: 1, wins: 2 },
    { rank: 3, wins: 1 },
  ]);
  expect(idsOn(await by('rating'))).toEqual([steady.id, sparring.id, busy.id]);
});

test('banned and deleted players leave the boards, and their opponents keep their results', async () => {
  const [first, second, third] = await api.members(3);
  for (const winner of [first, first, second]) await api.record(winner, third, 1, 'departures');
  const board = () => api.anyone.read('/leaderboards/departures');
  const whole = await board();

  await bodyOf(api.admin.put(`/admin/players/${first.id}/ban`, { reason: 'Cheating' }), 204);
  expect(await board()).toMatchObject({
    total: 2,
    items: [
      { rank: 1, score: 1001 },
      { rank: 2, score: 997, losses: 3 },
    ],
  });
  await bodyOf(api.admin.delete(`/admin/players/${first.id}/ban`), 204);
  expect(await board()).toEqual(whole);
  await bodyOf(api.admin.delete(`/admin/players/${second.id}`), 204);
  expect(await board()).toMatchObject({
    total: 2,
    items: [
      { rank: 1, score: 1002 },
      { rank: 2, score: 997, losses: 3 },
    ],
  });
});

test("overall holds a player from registration, and a game's board from their first match in it", async () => {
  const [player, opponent] = await api.members(2);
  const scores = async () => {
    const { items } = await api.anyone.read(`/players/${player.id}/standings`);
    return Object.fromEntries(items.map(({ board, score }) => [board, score]));
  };
  expect(await scores()).toEqual({ overall: 1000 });
  expect(idsOn(await around('overall', { player }, 3))).toContain(player.id);
  await api.record(player, opponent, 1, 'classic');
  await api.record(player, opponent, 1, 'marathon');
  expect(await scores()).toEqual({ overall: 1002, classic: 1001, marathon: 1001 });
});

test('overall has no rating, and an unknown board or season is not found', async () => {
  expect(await outcomeOf(api.anyone.get('/leaderboards/overall?by=rating'))).toBe('400 invalid_request');
  expect(await outcomeOf(api.anyone.get('/leaderboards/no-such-game'))).toBe('404 not_found');
  expect(await outcomeOf(api.anyone.get('/leaderboards/classic?season=never'))).toBe('404 not_found');
});

test('a board, a history and standings give 304 until they change', async () => {
  const [ann, bob] = await api.members(2);
  await api.record(ann, bob, 1, 'tagged');
  const { url } = sharedDuelog();
  for (const path of [
    '/leaderboards/tagged',
    `/players/${ann.id}/matches`,
    `/players/${ann.id}/standings?by=rating`,
  ]) {
    const ask = (held = '') => fetch(`${url}/api${path}`, { headers: { 'if-none-match': held } });
    const { headers } = await ask();
    expect(headers.get('cache-control')).toBe('no-cache');
    const same = await ask(`"other", W/${headers.get('etag')}`);
    expect([same.status, await same.text()]).toEqual([304, '']);
    await api.record(ann, bob, 1, 'tagged');
    expect((await ask(headers.get('etag'))).status).toBe(200);
  }
});
