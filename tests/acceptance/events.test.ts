import { expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, PASSWORD, uniqueName } from '../support/api.js';
import { duelist, trainer } from '../support/game-players.js';
import { sharedDuelog } from '../support/index.js';

const api = connect(sharedDuelog());
const list = (query, limit) => api.admin.readAll(`/admin/events?${query}`, limit);
const typesOf = (events) => events.map(({ type }) => type);

test("a request's events are listed at once, newest first, each with its cause", async () => {
  const [ann, bob] = await Promise.all([trainer(api), trainer(api)]);
  const requestId = uniqueName();
  const match = await bodyOf(
    ann.post('/matches', { game: 'stefamon', opponent: bob.id }, { 'x-request-id': requestId }),
    201,
  );

  const events = await list(`requestId=${requestId}`);
  const [ended, started] = events.slice(-2);
  expect(typesOf(events).sort()).toEqual(['MatchEnded', 'MatchStarted', 'SeatsReleased', 'WalletChanged']);
  expect(started).toEqual({
    log: 'matchmaking',
    position: expect.any(Number),
    at: match.startedAt,
    type: 'MatchStarted',
    data: expect.objectContaining({ matchId: match.id }),
    actor: `player/${match.sides[0].player.id}`,
    cause: 'matchmaking.startMatch',
    requestId,
  });
  expect(ended).toMatchObject({
    log: 'battles',
    type: 'MatchEnded',
    cause: `matchmaking/${started.position}`,
  });
  expect(await list(`match=${match.id}`)).toEqual(events);
  expect(await list(`match=${match.id}&log=battles`)).toEqual([ended]);
  expect(await list(`player=${bob.nickname}&type=MatchStarted`)).toEqual([started]);
});

test("a player's events include their own reports, which name only a side", async () => {
  const [ann, bob] = await api.players(2);
  const { id } = await api.start(ann, bob);
  await bodyOf(bob.put(`/matches/${id}/result`, { result: 1 }));
  expect(await list(`player=${bob.id}&type=ResultReported`)).toHaveLength(1);
  expect(await list(`player=${ann.id}&type=ResultReported`)).toEqual([]);
});

test('pages of any size give the same list, also within a commit', async () => {
  const ann = await trainer(api);
  const whole = await list(`player=${ann.id}`);
  expect(typesOf(whole).at(-1)).toBe('PlayerRegistered');
  expect(whole.length).toBeGreaterThan(new Set(whole.map(({ position }) => position)).size);
  expect(await list(`player=${ann.id}`, 2)).toEqual(whole);
});

test('with since, only what came afterwards is listed', async () => {
  const ann = await api.member();
  const since = `since=${(await api.admin.read('/admin/events?limit=1')).latest}`;
  expect(await list(`player=${ann.id}&${since}`)).toEqual([]);
  await bodyOf(
    api.admin.post(`/admin/players/${ann.id}/adjustments`, { amount: '1.00', reason: 'A gift' }),
    201,
  );
  expect(typesOf(await list(`player=${ann.id}&${since}`))).toEqual(['WalletChanged']);
});

test("no secret or personal text appears, nor a running match's seed", async () => {
  const [ann, bob] = await Promise.all([duelist(api, 'jedi'), duelist(api, 'sith')]);
  await bodyOf(ann.post('/matches', { game: 'jedi-vs-sith', opponent: bob.id }), 201);
  const { id } = await api.start(ann, bob);
  await bodyOf(api.referee.patch(`/matches/${id}`, { privateData: { door: 'open sesame' } }));
  const whileRunning = await list(`player=${ann.id}`);
  await bodyOf(api.admin.put(`/admin/players/${ann.id}/ban`, { reason: 'Rude words' }), 204);
  const { seed } = await api.anyone.read(`/matches/${id}`);

  const text = JSON.stringify([whileRunning, await list(`player=${ann.id}`), await list(`match=${id}`)]);
  const { name, email, saberColor } = ann.character;
  expect(text).toContain('PlayerBanned');
  expect(
    [ann.nickname, name, email, saberColor, PASSWORD, 'argon', seed, 'open sesame', 'Rude words'].filter(
      (secret) => text.includes(secret),
    ),
  ).toEqual([]);
});

test.each([
  ['log=ranking', '400 invalid_request'],
  ['type=MatchBegun', '400 invalid_request'],
  ['since=yesterday', '400 invalid_request'],
  ['cursor=MQ', '400 invalid_request'],
  ['player=nobody-at-all', '404 not_found'],
])('?%s gives %s', async (query, outcome) => {
  expect(await outcomeOf(api.admin.get(`/admin/events?${query}`))).toBe(outcome);
});
