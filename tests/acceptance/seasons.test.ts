import { expect, test } from '@jest/globals';
import { connect, outcomeOf, uniqueName } from '../support/api.js';
import { sharedDuelog } from '../support/index.js';

const api = connect(sharedDuelog());
const define = (id, from, to) => api.admin.put(`/admin/seasons/${id}`, { from, to });

test('a past season counts the matches that ended in it, from fresh scores and ratings', async () => {
  const [home, away] = await api.members(2);
  const record = (result, playedAt) => api.record(home, away, result, 'seasonal', { playedAt });
  await record(1, '1930-12-31T23:59:59.999Z');
  await record(2, '1931-01-01');
  await record(1, '1932-01-01');
  const id = uniqueName('season');
  const board = (name) => api.anyone.readAll(`/leaderboards/${name}?season=${id}`);

  await api.rebuilt(define(id, '1931-01-01', '1932-01-01'));
  expect(await api.anyone.readAll('/seasons')).toContainEqual({
    id,
    from: '1931-01-01T00:00:00.000Z',
    to: '1932-01-01T00:00:00.000Z',
  });
  expect(await board('seasonal')).toMatchObject([
    { rank: 1, player: { id: away.id }, score: 1001, wins: 1, losses: 0, rating: expect.closeTo(1662, 0) },
    { rank: 2, player: { id: home.id }, score: 999, wins: 0, losses: 1, rating: expect.closeTo(1338, 0) },
  ]);
  expect(await board('overall')).toMatchObject([{ score: 1001 }, { score: 999 }]);
  expect((await api.anyone.read(`/players/${home.id}`)).score).toBe(1001);

  await api.rebuilt(define(id, '1930-01-01', '1932-01-01'));
  expect(await board('seasonal')).toMatchObject(Array(2).fill({ rank: 1, score: 1000, wins: 1, losses: 1 }));
});

test('a season that is defined ahead fills as matches end', async () => {
  const [home, away] = await api.members(2);
  await api.record(home, away, 2, 'classic', { playedAt: '2000-01-01' });
  const id = uniqueName('season');
  await api.rebuilt(define(id, new Date().toISOString(), '2999-01-01'));
  await api.record(home, away, 1);
  const { items } = await api.anyone.read(`/players/${home.id}/standings?season=${id}`);
  expect(items.map(({ board }) => board).sort()).toEqual(['classic', 'overall']);
  expect(items).toMatchObject(Array(2).fill({ score: 1001, wins: 1, losses: 0 }));
});

test('a season ends after it begins', async () => {
  expect(await outcomeOf(define('backwards', '2020-01-01', '2019-01-01'))).toBe('400 invalid_request');
});
