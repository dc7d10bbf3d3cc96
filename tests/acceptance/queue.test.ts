import { expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, times } from '../support/api.js';
import { trainer } from '../support/game-players.js';
import { sharedDuelog } from '../support/index.js';

const api = connect(sharedDuelog());
const enqueue = (player, game = 'queued') => player.put('/me/ticket', { game });
const settled = (player) => player.readUntil('/me/ticket', ({ status }) => status !== 'waiting');

test('two tickets become one match, and a matched ticket cannot be cancelled', async () => {
  const [first, second] = await api.players(2);
  const ticket = await bodyOf(enqueue(first));
  expect(ticket).toMatchObject({ game: 'queued', status: 'waiting', matchId: null });
  await bodyOf(enqueue(second));
  const { id, matchId } = await settled(first);
  expect(id).toBe(ticket.id);
  expect(await second.read('/me/ticket')).toMatchObject({ status: 'matched', matchId });
  expect(await second.read(`/matches/${matchId}`)).toMatchObject({ status: 'playing', startedBy: 'queue' });
  expect(await outcomeOf(first.delete('/me/ticket'))).toBe('409 ticket_matched');
  expect(await outcomeOf(enqueue(first))).toBe('409 player_busy');
  expect(await outcomeOf(second.post(`/matches/${matchId}/abort`))).toBe('403 forbidden');
});

test('a player holds one ticket, until they cancel it', async () => {
  const player = await api.player();
  expect(await outcomeOf(player.get('/me/ticket'))).toBe('404 not_found');
  const tickets = await times(5, () => bodyOf(enqueue(player)));
  expect(tickets).toEqual(Array(5).fill(tickets[0]));
  const other = await bodyOf(enqueue(player, 'no-draws'));
  expect(await player.read('/me/ticket')).toEqual(other);
  await bodyOf(player.delete('/me/ticket'), 204);
  expect(await player.read('/me/ticket')).toMatchObject({ id: other.id, status: 'cancelled' });
});

test('a ticket lapses when its player goes offline', async () => {
  const player = await api.player();
  await bodyOf(enqueue(player));
  await bodyOf(player.delete('/sessions/current'), 204);
  expect((await (await api.logIn(player.nickname)).read('/me/ticket')).status).toBe('expired');
});

test('a ticket lapses when its player starts another match', async () => {
  const [player, opponent] = await api.players(2);
  await bodyOf(enqueue(player));
  await bodyOf(player.post('/matches', { game: 'classic', opponent: opponent.id }), 201);
  expect(await player.read('/me/ticket')).toMatchObject({ status: 'expired', matchId: null });
});

test('a ticket needs a game, and a loadout for it', async () => {
  const player = await api.player();
  expect(await outcomeOf(enqueue(player, 'no-such-game'))).toBe('404 not_found');
  expect(await outcomeOf(enqueue(player, 'stefamon'))).toBe('409 no_loadout');
});

test('the queue pairs by rating, not by arrival', async () => {
  const [strong, weak, alsoStrong, alsoWeak] = await api.players(4);
  for (let round = 0; round < 10; round++) {
    await api.record(strong, weak, 1, 'rated-queue');
    await api.record(alsoStrong, alsoWeak, 1, 'rated-queue');
  }
  const players = [strong, weak, alsoStrong, alsoWeak];
  for (const player of players) await bodyOf(enqueue(player, 'rated-queue'));
  const [one, other, ...rest] = (await Promise.all(players.map(settled))).map(({ matchId }) => matchId);
  expect(rest).toEqual([one, other]);
  expect(one).not.toBe(other);
});

test('the queue serves a game that Duelog resolves', async () => {
  const players = await Promise.all([trainer(api), trainer(api)]);
  for (const player of players) await bodyOf(enqueue(player, 'stefamon'));
  const { matchId } = await settled(players[0]);
  expect(await api.anyone.read(`/matches/${matchId}`)).toMatchObject({
    status: 'ended',
    startedBy: 'queue',
    rewards: [{ coins: '25.00' }],
  });
});
