import { expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, PASSWORD, times, uniqueName } from '../support/api.js';
import { cheapest, duelist, trainer } from '../support/game-players.js';
import { sharedDuelog } from '../support/index.js';

const ASYNC = { prefer: 'respond-async' };

const api = connect(sharedDuelog());
const newKey = () => ({ 'idempotency-key': uniqueName() });

/** Sends one command four times at once and once afterwards, and gives the answer that all five got. */
async function retried(send, status) {
  const key = newKey();
  const bodies = [...(await times(4, () => bodyOf(send(key), status))), await bodyOf(send(key), status)];
  expect(bodies).toEqual(Array(5).fill(bodies[0]));
  return bodies[0];
}

test('a retried registration makes one player', async () => {
  const body = { nickname: uniqueName(), password: PASSWORD };
  const { id } = await retried((key) => api.anyone.post('/players', body, key), 201);
  expect((await api.logIn(body.nickname)).id).toBe(id);
});

test('a retried purchase, sale or adjustment moves coins once', async () => {
  const [player, [{ id }]] = await Promise.all([api.player(), cheapest(api, 1)]);
  await retried((key) => player.post('/me/stefamons', { stefamonId: id }, key), 201);
  await retried((key) => player.delete(`/me/stefamons/${id}`, undefined, key), 204);
  await retried(
    (key) =>
      api.admin.post(`/admin/players/${player.id}/adjustments`, { amount: '5.00', reason: 'Gift' }, key),
    201,
  );
  expect(await player.readAll('/me/ledger')).toHaveLength(4);
  expect((await player.read('/me')).balance).toBe('355.00');
});

test('a retried training spends one point', async () => {
  const player = await duelist(api, 'jedi');
  await retried((key) => player.post('/me/character/trainings', { attribute: 'hp' }, key), 201);
  expect(await player.read('/me/character')).toMatchObject({ trainingPoints: 2, attributes: { hp: 110 } });
});

test('a retried battle, start, acceptance or recorded result makes one match', async () => {
  const [player, opponent] = await Promise.all([trainer(api), trainer(api)]);
  const classic = { game: 'classic', players: [player.id, opponent.id] };
  await retried((key) => player.post('/matches', { game: 'stefamon', bot: true }, key), 201);
  await retried((key) => api.referee.post('/results', { ...classic, result: 1 }, key), 201);
  const challenge = await retried(
    (key) => player.post('/challenges', { game: 'stefamon', opponent: opponent.id }, key),
    201,
  );
  await retried((key) => opponent.post(`/challenges/${challenge.id}/accept`, undefined, key), 201);
  await retried((key) => api.referee.post('/matches', classic, key), 201);
  expect(await player.readAll(`/matches?player=${player.id}`)).toHaveLength(4);
});

test('a retried void gives its first count and rebuild', async () => {
  const [cheat, victim] = await api.members(2);
  await api.record(cheat, victim);
  const { voided } = await retried(
    (key) => api.admin.post('/admin/voids', { player: cheat.id, reason: 'Cheating' }, key),
    202,
  );
  expect(voided).toBe(1);
});

test('a key with another body gets 422, and belongs to one caller', async () => {
  const [[player, other], [first, second]] = await Promise.all([api.players(2), cheapest(api, 2)]);
  const key = newKey();
  const buy = async (buyer, { id }) => (await buyer.post('/me/stefamons', { stefamonId: id }, key)).status;
  expect([await buy(player, first), await buy(player, second), await buy(other, second)]).toEqual([
    201, 422, 201,
  ]);
  expect((await player.read('/me/stefamons')).items).toEqual([first]);
});

test('a refusal is not remembered', async () => {
  const [player, opponent, third] = await api.players(3);
  const { id } = await api.start(opponent, third);
  const key = newKey();
  const ask = () => outcomeOf(player.post('/matches', { game: 'classic', opponent: opponent.id }, key));
  expect(await ask()).toBe('409 player_busy');
  await bodyOf(api.referee.post(`/matches/${id}/abort`));
  expect(await ask()).toBe('201');
});

test('a login ignores the key', async () => {
  const [{ nickname }, key] = [await api.player(), newKey()];
  const logIn = (password) => api.anyone.post('/sessions', { nickname, password }, key);
  const [first, second] = [await bodyOf(logIn(PASSWORD), 201), await bodyOf(logIn(PASSWORD), 201)];
  expect(first.refreshToken).not.toBe(second.refreshToken);
  expect(await outcomeOf(logIn('wrong'))).toBe('401 invalid_credentials');
});

test('Prefer: respond-async gives 202 with the body so far, and a retry the whole', async () => {
  const [player, key] = [await trainer(api), newKey()];
  const fight = (headers) => player.post('/matches', { game: 'stefamon', bot: true }, headers);
  const { id, sides } = await bodyOf(fight({ ...key, ...ASYNC }), 202);
  expect(sides[0].player).toEqual(player.ref);
  expect(await bodyOf(fight(key), 201)).toMatchObject({ id, status: 'ended' });
  expect(await player.readAll(`/players/${player.id}/matches`)).toMatchObject([{ matchId: id }]);
});

test('Prefer: respond-async does not hide a refusal', async () => {
  const player = await api.player();
  expect(await outcomeOf(player.post('/matches', { game: 'stefamon', bot: true }, ASYNC))).toBe(
    '409 no_loadout',
  );
});
