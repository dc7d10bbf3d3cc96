import { expect, test } from '@jest/globals';
import { bodyOf, connect } from '../support/api.js';
import { sharedDuelog } from '../support/index.js';

const api = connect(sharedDuelog());

async function ratingOf({ id }, game = 'classic') {
  const { items } = await api.anyone.read(`/players/${id}/standings`);
  const { rating, deviation, provisional } = items.find(({ board }) => board === game);
  return { rating: Math.round(rating), deviation: Math.round(deviation), provisional };
}

test('a first win takes a rating from 1500 to a provisional 1662, in that game alone', async () => {
  const [winner, loser] = await api.members(2);
  await api.record(winner, loser, 1);
  await api.record(winner, loser, 0, 'marathon');
  expect(await ratingOf(winner)).toEqual({ rating: 1662, deviation: 290, provisional: true });
  expect(await ratingOf(loser)).toEqual({ rating: 1338, deviation: 290, provisional: true });
  expect((await ratingOf(winner, 'marathon')).rating).toBe(1500);
  const [entry] = await api.anyone.readAll(`/players/${winner.id}/matches?game=classic`);
  expect([entry.ratingBefore, Math.round(entry.ratingAfter)]).toEqual([1500, 1662]);
});

test('a rating firms up with play, and is provisional again after idle years', async () => {
  const [player, opponent] = await api.members(2);
  const draw = (playedAt) => api.record(player, opponent, 0, 'classic', { playedAt });
  for (let count = 0; count < 15; count++) await draw('1950-01-01');
  const firm = await ratingOf(player);
  expect(firm.deviation).toBeLessThan(110);
  expect(firm.provisional).toBe(false);
  // So many empty weeks bring the deviation to its cap, which is where a newcomer starts.
  await draw('2000-01-01');
  expect(await ratingOf(player)).toEqual({ rating: 1500, deviation: 290, provisional: true });
});

test('a history lists the last recorded first, and filters by game, outcome and opponent', async () => {
  const [player, rival, other] = await api.players(3);
  const win = await api.record(player, rival, 1);
  const loss = await api.record(other, player, 1, 'marathon', { playedAt: '1960-01-01' });
  const aborted = await api.start(player, rival);
  await bodyOf(api.referee.post(`/matches/${aborted.id}/abort`));
  const draw = await api.record(player, other, 0);
  const history = (filter) => api.anyone.readAll(`/players/${player.nickname}/matches?${filter}`, 1);
  const entriesFor = (...matches) => matches.map(({ id }) => ({ matchId: id }));

  const whole = await history('');
  expect(whole).toMatchObject(entriesFor(draw, aborted, loss, win));
  expect(whole.map(({ scoreAfter }) => scoreAfter)).toEqual([1000, 1000, 1000, 1001]);
  expect(await history('game=marathon')).toMatchObject(entriesFor(loss));
  expect(await history('outcome=aborted')).toMatchObject(entriesFor(aborted));
  expect(await history(`opponent=${other.nickname}`)).toMatchObject(entriesFor(draw, loss));
  expect(await history(`game=classic&outcome=win&opponent=${rival.id}`)).toMatchObject(entriesFor(win));
});
