import { expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf } from '../support/api.js';
import { trainer } from '../support/game-players.js';
import { sharedDuelog } from '../support/index.js';

const api = connect(sharedDuelog());
const challenge = (player, { id }, game = 'classic') => player.post('/challenges', { game, opponent: id });
const accept = (player, { id }) => player.post(`/challenges/${id}/accept`);

test('a player who turns off direct matches is reached by challenge', async () => {
  const [asker, shy] = await api.players(2);
  expect((await bodyOf(shy.patch('/me', { directMatches: false }))).directMatches).toBe(false);
  expect(await outcomeOf(asker.post('/matches', { game: 'classic', opponent: shy.id }))).toBe(
    '409 challenge_required',
  );

  const sent = await bodyOf(challenge(asker, shy), 201);
  expect(sent).toMatchObject({ game: 'classic', challenger: asker.ref, opponent: shy.ref });
  expect(Date.parse(sent.expiresAt) - Date.parse(sent.createdAt)).toBe(60_000);
  expect(await shy.readAll('/me/challenges')).toEqual([sent]);
  expect(await bodyOf(accept(shy, sent), 201)).toMatchObject({
    status: 'playing',
    startedBy: 'challenge',
    sides: [{ player: asker.ref }, { player: shy.ref }],
  });
  expect(await shy.readAll('/me/challenges')).toEqual([]);
});

test('turning off direct matches binds neither the referee nor the player, and can be undone', async () => {
  const [shy, other] = await Promise.all([trainer(api), trainer(api)]);
  const attack = (player, { id }) => outcomeOf(player.post('/matches', { game: 'stefamon', opponent: id }));
  await bodyOf(shy.patch('/me', { directMatches: false }));
  expect((await api.play(other, shy)).status).toBe('ended');
  expect(await attack(shy, other)).toBe('201');
  expect(await attack(other, shy)).toBe('409 challenge_required');
  await bodyOf(shy.patch('/me', { directMatches: true }));
  expect(await attack(other, shy)).toBe('201');
});

test('only the challenged player accepts, and only once', async () => {
  const [asker, asked, onlooker] = await Promise.all([trainer(api), trainer(api), trainer(api)]);
  const sent = await bodyOf(challenge(asker, asked, 'stefamon'), 201);
  expect(await outcomeOf(accept(asker, sent))).toBe('403 forbidden');
  expect(await outcomeOf(accept(onlooker, sent))).toBe('404 not_found');
  expect(await outcomeOf(onlooker.delete(`/challenges/${sent.id}`))).toBe('404 not_found');
  expect((await bodyOf(accept(asked, sent), 201)).status).toBe('ended');
  expect(await outcomeOf(accept(asked, sent))).toBe('409 challenge_closed');
  expect(await asked.readAll(`/players/${asked.id}/matches`)).toHaveLength(1);
});

test.each([
  ['withdrawn', 0],
  ['declined', 1],
])('a challenge that was %s cannot be accepted', async (_, closer) => {
  const players = await api.players(2);
  const sent = await bodyOf(challenge(players[0], players[1]), 201);
  await bodyOf(players[closer].delete(`/challenges/${sent.id}`), 204);
  expect(await outcomeOf(accept(players[1], sent))).toBe('409 challenge_closed');
  for (const player of players) expect(await player.readAll('/me/challenges')).toEqual([]);
});

test('a challenge cannot be accepted while its sender plays, and nobody challenges themselves', async () => {
  const [asker, asked, third] = await api.players(3);
  expect(await outcomeOf(challenge(asker, asker))).toBe('409 self_match');
  const sent = await bodyOf(challenge(asker, asked), 201);
  await api.start(asker, third);
  expect(await outcomeOf(accept(asked, sent))).toBe('409 player_busy');
});

test('of two crossed challenges, only one starts a match', async () => {
  const [ann, bob] = await api.players(2);
  const send = (from, to) => bodyOf(from.post('/challenges', { game: 'classic', opponent: to.id }), 201);
  const [fromAnn, fromBob] = [await send(ann, bob), await send(bob, ann)];
  const match = await bodyOf(bob.post(`/challenges/${fromAnn.id}/accept`), 201);
  await bodyOf(bob.put(`/matches/${match.id}/result`, { result: 1 }));
  expect((await ann.read('/me/challenges')).items).toEqual([]);
  expect((await ann.post(`/challenges/${fromBob.id}/accept`)).outcome).toBe('409 challenge_closed');
});
