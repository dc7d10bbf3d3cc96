import { BACKENDS } from '@duelog/contracts';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, times } from '../support/api.js';
import { duelist, trainer } from '../support/game-players.js';
import { startDuelog } from '../support/index.js';
import { LOGS, readTopic } from '../support/stored-data.js';
import { drawResults, tallyOf } from '../support/drawn-results.js';

const TEAMS = 8;

const results = drawResults({ teams: TEAMS, matches: 40, seed: 1930 });
let stack;
let api;
let teams;
let gamers;
let running;

beforeAll(async () => {
  stack = await startDuelog({ mode: 'cluster', env: { DUELOG_RATE_LIMIT: 'off' } });
  api = connect(stack);
  teams = await api.players(TEAMS);
  for (const { home, away, result } of results) await api.play(teams[home], teams[away], result);

  gamers = await Promise.all([trainer(api), trainer(api), duelist(api, 'jedi'), duelist(api, 'sith')]);
  await api.start(gamers[0], gamers[1], 'stefamon');
  const duel = await api.start(gamers[2], gamers[3], 'jedi-vs-sith');
  await api.rebuilt(api.admin.post('/admin/voids', { matchId: duel.id, reason: 'Test' }));
  await bodyOf(gamers[0].patch('/me', { directMatches: false }));
  await bodyOf(gamers[1].put('/me/ticket', { game: 'classic' }));
  await bodyOf(api.admin.patch(`/admin/players/${gamers[2].id}`, { nickname: 'Renamed' }));
  const [banned, deleted] = await api.members(2);
  await bodyOf(api.admin.put(`/admin/players/${banned.id}/ban`, { reason: 'Cheating' }), 204);
  await bodyOf(api.admin.delete(`/admin/players/${deleted.id}`), 204);
  running = await api.start(teams[0], teams[1]);
});
afterAll(() => stack?.stop());

async function everythingShown() {
  const lists = ['/players', '/matches', '/leaderboards/overall', '/leaderboards/classic?by=rating'];
  const exportOf = async (player) => ({ ...(await player.read('/me/export')), exportedAt: null });
  return Promise.all([
    ...lists.map((path) => api.anyone.readAll(path)),
    ...[...teams, ...gamers].map(exportOf),
  ]);
}

test('a tournament played through the referee gives the board that its results add up to', async () => {
  const board = await api.anyone.readAll('/leaderboards/classic');
  const rows = teams.map(({ id }) => board.find(({ player }) => player.id === id));
  expect(rows).toMatchObject(teams.map((_, team) => tallyOf(team, results)));
  expect(board).toHaveLength(TEAMS);
});

test('the topics hold every commit in order, as CloudEvents', async () => {
  const topics = await times(LOGS.length, async (index) =>
    (await readTopic(stack, LOGS[index])).map((text) => JSON.parse(text)),
  );
  for (const [index, messages] of topics.entries()) {
    expect(messages.map(({ position }) => position)).toEqual(messages.map((_, offset) => offset + 1));
    const events = messages.flatMap((message) => message.events);
    const envelope = {
      specversion: '1.0',
      source: `/duelog/${LOGS[index]}`,
      type: expect.any(String),
      time: expect.any(String),
    };
    expect(events).toMatchObject(events.map(() => envelope));
    expect(new Set(events.map(({ id }) => id)).size).toBe(events.length);
  }
  const count = (messages, name) =>
    messages.flatMap(({ events }) => events).filter(({ type }) => type === name).length;
  expect(count(topics[0], 'PlayerRegistered')).toBe(TEAMS + gamers.length + 2);
  expect(count(topics[1], 'MatchStarted')).toBe(results.length + 3);
  expect(count(topics[2], 'MatchEnded')).toBe(results.length + 2);
});

test.each(BACKENDS)('rebuilding %s changes no answer and repeats no effect', async (service) => {
  const heads = async () => (await api.admin.read('/admin/status')).services.map(({ head }) => head);
  const before = [await everythingShown(), await heads()];
  await api.rebuilt(api.admin.post('/admin/rebuilds', { service }));
  await stack.ready();
  expect([await everythingShown(), await heads()]).toEqual(before);
});

test('play goes on from the rebuilt views', async () => {
  const attack = (player, { id }) => outcomeOf(player.post('/matches', { game: 'stefamon', opponent: id }));
  expect(await attack(gamers[1], gamers[0])).toBe('409 challenge_required');
  expect(await attack(gamers[0], gamers[1])).toBe('201');
  await bodyOf(api.referee.put(`/matches/${running.id}/result`, { result: 1 }));
  expect(await teams[0].read('/me')).toMatchObject({ playing: false, score: tallyOf(0, results).score + 1 });
});

test('ranks are right at once when the leader falls, and the same after a restart in one process', async () => {
  const board = () => api.anyone.readAll('/leaderboards/classic', 3);
  const rows = await board();
  for (let losses = 0; losses < 3; losses++) await api.record(rows[0].player, rows[1].player, 2);
  const after = await board();
  expect(after[0].player).toEqual(rows[1].player);
  expect(after.map(({ rank }) => rank)).toEqual(
    after.map(({ score }) => 1 + after.filter((row) => row.score > score).length),
  );
  await stack.restart({ mode: 'single', env: { KAFKA_BROKERS: undefined } });
  expect(await board()).toEqual(after);
});
