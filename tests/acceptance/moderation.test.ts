import { expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, PASSWORD, uniqueName } from '../support/api.js';
import { sharedDuelog } from '../support/index.js';

const api = connect(sharedDuelog());
const pathOf = ({ id }) => `/admin/players/${id}`;
const ban = (player) => bodyOf(api.admin.put(`${pathOf(player)}/ban`, { reason: 'Cheating' }), 204);
const unban = (player) => bodyOf(api.admin.delete(`${pathOf(player)}/ban`), 204);
const logIn = ({ nickname }, password = PASSWORD) =>
  outcomeOf(api.anyone.post('/sessions', { nickname, password }));

test('a ban ends the logins and allows no new one until it is lifted', async () => {
  const player = await api.player();
  await ban(player);
  expect(await outcomeOf(player.get('/me'))).toBe('403 banned');
  expect(await logIn(player)).toBe('403 banned');
  expect(await logIn(player, 'wrong')).toBe('401 invalid_credentials');
  expect(await api.admin.read(pathOf(player))).toMatchObject({ online: false, ban: { reason: 'Cheating' } });

  await unban(player);
  expect((await api.admin.read(pathOf(player))).ban).toBeNull();
  expect(await outcomeOf(player.get('/me'))).toBe('401 unauthenticated');
  expect(await logIn(player)).toBe('201');
});

test('the list of bans holds those who are banned now, page by page', async () => {
  const players = await api.members(4);
  const [pardoned, deleted, ...banned] = players;
  for (const player of players) await ban(player);
  await unban(pardoned);
  await bodyOf(api.admin.delete(pathOf(deleted)), 204);
  const listed = await api.admin.readAll('/admin/bans', 1);
  expect(listed.filter(({ player }) => players.some(({ id }) => id === player.id))).toEqual(
    banned
      .sort((one, other) => (one.id < other.id ? 1 : -1))
      .map(({ id, nickname }) => ({ player: { id, nickname }, reason: 'Cheating', at: expect.any(String) })),
  );
});

test.each([
  ['logout', (player) => player.delete('/sessions/current')],
  ['password', (player) => api.admin.put(`${pathOf(player)}/password`, { newPassword: 'another' })],
  ['deleted', (player) => api.admin.delete(pathOf(player))],
])('both tokens of an ended login are told why: %s', async (logoutReason, end) => {
  const player = await api.player();
  await bodyOf(end(player), 204);
  const { refreshToken } = player;
  for (const answer of [player.get('/me'), api.anyone.post('/sessions/refresh', { refreshToken })])
    expect(await bodyOf(answer, 401)).toMatchObject({ code: 'unauthenticated', logoutReason });
});

test('a ban aborts the match and frees the opponent at once', async () => {
  const [cheat, opponent, third] = await api.players(3);
  const { id } = await api.start(cheat, opponent);
  await ban(cheat);
  expect(await opponent.read(`/matches/${id}`)).toMatchObject({
    status: 'aborted',
    abortReason: 'player_banned',
  });
  expect(await opponent.read('/me')).toMatchObject({ playing: false, score: 1000 });
  expect(await outcomeOf(third.post('/matches', { game: 'classic', opponent: cheat.id }))).toBe(
    '409 player_offline',
  );
  expect((await api.start(opponent, third)).status).toBe('playing');
});

test('a ban ends the ticket, and the challenges sent and received', async () => {
  const [cheat, other] = await api.players(2);
  await bodyOf(cheat.put('/me/ticket', { game: 'refereed' }));
  await bodyOf(cheat.post('/challenges', { game: 'classic', opponent: other.id }), 201);
  await bodyOf(other.post('/challenges', { game: 'marathon', opponent: cheat.id }), 201);
  await ban(cheat);
  expect(await other.readAll('/me/challenges')).toEqual([]);
  await unban(cheat);
  expect((await (await api.logIn(cheat.nickname)).read('/me/ticket')).status).toBe('expired');
});

test('a new nickname shows everywhere at once, and frees the old one', async () => {
  const [player, opponent] = await api.players(2);
  const match = await api.play(player, opponent);
  const rename = (nickname) => api.admin.patch(pathOf(player), { nickname });
  expect(await outcomeOf(rename(opponent.nickname.toUpperCase()))).toBe('409 nickname_taken');
  expect((await bodyOf(rename(player.nickname.toUpperCase()))).nickname).toBe(player.nickname.toUpperCase());

  const ref = { id: player.id, nickname: uniqueName() };
  expect(await bodyOf(rename(ref.nickname))).toMatchObject(ref);
  expect((await opponent.read(`/matches/${match.id}`)).winner).toEqual(ref);
  expect(await opponent.readAll(`/players/${opponent.id}/matches`)).toMatchObject([{ opponent: ref }]);
  expect((await opponent.read(`/leaderboards/classic?around=${ref.nickname}&limit=1`)).items).toMatchObject([
    { player: ref },
  ]);
  expect([await logIn(player), await logIn(ref)]).toEqual(['401 invalid_credentials', '201']);
  expect((await api.member(player.nickname)).id).not.toBe(player.id);
});

test('a password reset ends every login', async () => {
  const player = await api.player();
  await bodyOf(api.admin.put(`${pathOf(player)}/password`, { newPassword: 'changed' }), 204);
  expect(await outcomeOf(player.get('/me'))).toBe('401 unauthenticated');
  expect((await api.admin.read(pathOf(player))).online).toBe(false);
  expect([await logIn(player), await logIn(player, 'changed')]).toEqual(['401 invalid_credentials', '201']);
});

test('an adjustment is exact, enters the ledger and cannot overdraw', async () => {
  const player = await api.player();
  const adjust = (amount) =>
    outcomeOf(api.admin.post(`${pathOf(player)}/adjustments`, { amount, reason: 'Amends' }));
  expect([await adjust('0.10'), await adjust('0.20')]).toEqual(['201', '201']);
  expect(await adjust('-350.31')).toBe('409 insufficient_funds');
  expect(await adjust('0.001')).toBe('400 invalid_request');
  expect(await adjust('-350.30')).toBe('201');
  expect((await player.readAll('/me/ledger')).map(({ balanceAfter }) => balanceAfter)).toEqual([
    '0.00',
    '350.30',
    '350.10',
    '350.00',
  ]);
});
