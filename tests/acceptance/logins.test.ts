import { expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, PASSWORD, uniqueName } from '../support/api.js';
import { sharedDuelog } from '../support/index.js';

const api = connect(sharedDuelog());
const logIn = (nickname, password) => api.anyone.post('/sessions', { nickname, password });
const refresh = ({ refreshToken }) => api.anyone.post('/sessions/refresh', { refreshToken });
const isOnline = async ({ id }) => (await api.anyone.read(`/players/${id}`)).online;

test('a login gives tokens for 15 minutes, whatever the letter case of the nickname', async () => {
  const { id, nickname } = await api.player();
  expect(await bodyOf(logIn(nickname.toUpperCase(), PASSWORD), 201)).toEqual({
    accessToken: expect.any(String),
    refreshToken: expect.any(String),
    expiresIn: 900,
    player: await api.anyone.read(`/players/${id}`),
  });
});

test('a wrong nickname and a wrong password get the same error', async () => {
  const { nickname } = await api.player();
  const problem = await bodyOf(logIn(nickname, 'wrong'), 401);
  expect(problem.code).toBe('invalid_credentials');
  expect(await bodyOf(logIn(uniqueName(), PASSWORD), 401)).toEqual(problem);
  expect(await bodyOf(logIn(nickname, PASSWORD.toUpperCase()), 401)).toEqual(problem);
});

test('a player is online until the last of their logins ends', async () => {
  const phone = await api.player();
  const laptop = await api.logIn(phone.nickname);
  await bodyOf(phone.delete('/sessions/current'), 204);
  expect(await isOnline(phone)).toBe(true);
  await bodyOf(laptop.delete('/sessions/current'), 204);
  expect(await isOnline(phone)).toBe(false);
});

test('a logout ends both tokens at once', async () => {
  const player = await api.player();
  await bodyOf(player.delete('/sessions/current'), 204);
  expect(await outcomeOf(player.get('/me'))).toBe('401 unauthenticated');
  expect((await refresh(player)).status).toBe(401);
});

test('a refresh gives new tokens that work', async () => {
  const player = await api.player();
  const rotated = await bodyOf(refresh(player));
  expect(rotated).toMatchObject({ expiresIn: 900, player: player.ref });
  expect(rotated.refreshToken).not.toBe(player.refreshToken);
  expect(await api.as(rotated.accessToken).read('/me')).toMatchObject(player.ref);
  expect((await refresh(rotated)).status).toBe(200);
});

test('two tabs that trade one refresh token at once both get a working pair', async () => {
  const ann = await api.player();
  for (const pair of await Promise.all([bodyOf(refresh(ann)), bodyOf(refresh(ann))])) {
    expect((await api.as(pair.accessToken).get('/me')).status).toBe(200);
    expect((await refresh(pair)).status).toBe(200);
  }
});

test('neither token stands in for the other', async () => {
  const { accessToken, refreshToken } = await api.player();
  expect((await api.as(refreshToken).get('/me')).status).toBe(401);
  expect((await refresh({ refreshToken: accessToken })).status).toBe(401);
});

test('changing the password needs the current one, and ends the other logins', async () => {
  const player = await api.player();
  const other = await api.logIn(player.nickname);
  const change = (currentPassword, newPassword) =>
    player.put('/me/password', { currentPassword, newPassword });
  expect(await outcomeOf(change('wrong', 'changed'))).toBe('401 invalid_credentials');
  expect(await outcomeOf(change(PASSWORD, 'abc'))).toBe('400 invalid_request');
  expect((await other.get('/me')).status).toBe(200);

  await bodyOf(change(PASSWORD, 'changed'), 204);
  expect((await player.get('/me')).status).toBe(200);
  expect((await other.get('/me')).status).toBe(401);
  expect((await refresh(other)).status).toBe(401);
  expect((await logIn(player.nickname, PASSWORD)).status).toBe(401);
  expect((await logIn(player.nickname, 'changed')).status).toBe(201);
});

test('the referee learns whose a token is, and their match, while its login lasts', async () => {
  const [player, opponent] = await api.players(2);
  const match = await api.start(player, opponent);
  const verify = (accessToken) => api.referee.post('/sessions/verify', { accessToken });
  const verified = await bodyOf(verify(player.accessToken));
  expect(verified).toMatchObject({ player: player.ref, currentMatchId: match.id });
  expect(Date.parse(verified.expiresAt)).toBeGreaterThan(Date.now());

  await bodyOf(player.delete('/sessions/current'), 204);
  expect(await outcomeOf(verify(player.accessToken))).toBe('409 token_invalid');
  expect(await outcomeOf(verify('not-a-token'))).toBe('409 token_invalid');
});
