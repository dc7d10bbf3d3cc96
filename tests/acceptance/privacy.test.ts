import { expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, PASSWORD, uniqueName } from '../support/api.js';
import { characterOf, duelist, trainer } from '../support/game-players.js';
import { placesHolding } from '../support/stored-data.js';
import { sharedDuelog } from '../support/index.js';

const stack = sharedDuelog();
const api = connect(stack);

test('an export holds the account, profiles, ledger, standings and history, and no secret', async () => {
  const [player, opponent] = await Promise.all([trainer(api), api.player()]);
  const character = await bodyOf(player.post('/me/character', characterOf('jedi')), 201);
  await api.play(player, opponent);
  const exported = await player.read('/me/export');
  expect(exported).toMatchObject({
    account: await player.read('/me'),
    profiles: { 'jedi-vs-sith': character, stefamon: await player.read('/me/games/stefamon') },
    ledger: await player.readAll('/me/ledger'),
    history: await player.readAll(`/players/${player.id}/matches`),
    standings: [{ score: 1001 }, { score: 1001 }],
  });
  expect(JSON.stringify(exported)).not.toContain('argon2');
});

test('deletion needs the password, ends the login and the match, and frees the nickname', async () => {
  const [leaver, opponent] = await api.players(2);
  const won = await api.play(opponent, leaver);
  const running = await api.start(leaver, opponent);
  expect(await outcomeOf(leaver.delete('/me', { password: 'wrong' }))).toBe('401 invalid_credentials');
  await bodyOf(leaver.delete('/me', { password: PASSWORD }), 204);

  const ghost = { id: leaver.id, nickname: null };
  expect(await outcomeOf(leaver.get('/me'))).toBe('401 unauthenticated');
  expect(await outcomeOf(api.anyone.get(`/players/${leaver.id}`))).toBe('404 not_found');
  expect(await opponent.read('/me')).toMatchObject({ score: 1001, playing: false });
  expect((await opponent.read(`/matches/${won.id}`)).sides[1].player).toEqual(ghost);
  expect(await opponent.readAll(`/players/${opponent.id}/matches`)).toMatchObject([
    { matchId: running.id, opponent: ghost, outcome: 'aborted' },
    { matchId: won.id, opponent: ghost, outcome: 'win' },
  ]);
  expect(await (await api.player({ nickname: leaver.nickname })).read('/me')).toMatchObject({ score: 1000 });
});

test('no collection or topic keeps a name or e-mail address that a deleted player ever had', async () => {
  const [leaver, opponent] = await Promise.all([duelist(api, 'jedi'), duelist(api, 'sith')]);
  const retryable = () => ({ 'idempotency-key': uniqueName() });
  const asking = opponent.post('/matches', { game: 'jedi-vs-sith', opponent: leaver.nickname }, retryable());
  const duel = await bodyOf(asking, 201);
  await bodyOf(leaver.delete('/me/character'), 204);
  const successor = await bodyOf(leaver.post('/me/character', characterOf('sith'), retryable()), 201);
  const nickname = uniqueName();
  await bodyOf(api.admin.patch(`/admin/players/${leaver.id}`, { nickname }, retryable()));
  await bodyOf(opponent.post('/challenges', { game: 'classic', opponent: nickname }), 201);
  const { character } = leaver;
  const personal = [
    leaver.nickname,
    nickname,
    character.name,
    character.email,
    successor.name,
    successor.email,
  ];
  expect(await placesHolding(stack, personal)).not.toEqual([]);

  await bodyOf(api.admin.delete(`/admin/players/${nickname}`), 204);
  expect(await placesHolding(stack, personal)).toEqual([]);
  expect(personal.filter((text) => stack.output().includes(text))).toEqual([]);
  expect((await opponent.read(`/matches/${duel.id}/verification`)).verified).toBe(true);
});

test('passwords and tokens are stored nowhere as they were given', async () => {
  const [nickname, password] = [uniqueName(), uniqueName().slice(0, 10)];
  await bodyOf(api.anyone.post('/players', { nickname, password }, { 'idempotency-key': uniqueName() }), 201);
  const { accessToken, refreshToken } = await api.logIn(nickname, password);
  expect(await placesHolding(stack, [password, accessToken, refreshToken])).toEqual([]);
  expect(await placesHolding(stack, ['$argon2id$'])).toEqual([expect.stringMatching(/^accounts\./)]);
});
