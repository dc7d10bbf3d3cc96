import { expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf } from '../support/api.js';
import { cents, cheapest, trainer } from '../support/game-players.js';
import { sharedDuelog } from '../support/index.js';

const api = connect(sharedDuelog());
const fight = (player, against) => player.post('/matches', { game: 'stefamon', ...against });
const entriesOf = ({ log }, type, side) => log.filter((entry) => entry.type === type && entry.side === side);
const accountOf = ({ id }) => api.admin.read(`/admin/players/${id}`);

test('four fight six who are offline, and the winner earns 25.00 and a point', async () => {
  const players = await Promise.all([trainer(api, 4), trainer(api, 6)]);
  await bodyOf(players[1].delete('/sessions/current'), 204);
  const before = await Promise.all(players.map(accountOf));
  const match = await bodyOf(fight(players[0], { opponent: players[1].nickname }), 201);
  const after = await Promise.all(players.map(accountOf));

  const [winner, loser] = [match.result - 1, 2 - match.result];
  expect(match).toMatchObject({
    status: 'ended',
    ranked: true,
    winner: players[winner].ref,
    seed: expect.any(String),
    rewards: [{ side: match.result, coins: '25.00' }],
  });
  expect(match.sides.map(({ loadout }) => loadout.team.length)).toEqual([4, 6]);
  expect(after).toMatchObject([{ playing: false }, { playing: false, online: false }]);
  expect([after[winner].score, after[loser].score]).toEqual([1001, 999]);
  expect(cents(after[winner].balance) - cents(before[winner].balance)).toBe(2_500);
  expect(after[loser].balance).toBe(before[loser].balance);
});

test('the log shows every attack, defence and defeat, and a history leads to it', async () => {
  const [player, opponent] = await Promise.all([trainer(api, 3), trainer(api, 3)]);
  await bodyOf(fight(player, { opponent: opponent.id }), 201);
  const [{ matchId }] = await api.anyone.readAll(`/players/${opponent.id}/matches`);
  const match = await api.anyone.read(`/matches/${matchId}`);

  const [winner, loser] = [match.result, 3 - match.result];
  expect(entriesOf(match, 'enter', loser)).toHaveLength(3);
  expect(entriesOf(match, 'faint', loser)).toHaveLength(3);
  expect(entriesOf(match, 'faint', winner).length).toBeLessThan(3);
  expect(entriesOf(match, 'attack', winner).filter(({ lifeLeft }) => lifeLeft === 0)).toHaveLength(3);
  expect(entriesOf(match, 'defend', loser).length).toBeGreaterThan(0);
  expect(match.log.at(-1)).toMatchObject({
    type: 'victory',
    side: winner,
    text: expect.stringContaining(match.winner.nickname),
  });
  for (const { text } of match.log) expect(text).toMatch(/\w \w/);
  const [listed] = await api.anyone.readAll(`/matches?player=${player.id}`);
  expect(listed).toEqual({ ...match, log: undefined });
});

test('the bot draws six different ones; beating it pays 10.00 and counts as a win, but moves no score', async () => {
  const player = await api.player();
  await bodyOf(
    api.admin.post(`/admin/players/${player.id}/adjustments`, { amount: '1000.00', reason: 'Test' }),
    201,
  );
  for (const { id } of (await player.read('/stefamons?sort=-price&limit=6')).items) {
    await bodyOf(player.post('/me/stefamons', { stefamonId: id }), 201);
  }
  const before = await player.read('/me');
  let match;
  let losses = -1;
  do {
    match = await bodyOf(fight(player, { bot: true }), 201);
    losses++;
  } while (match.result !== 1);

  expect(match.sides[1]).toMatchObject({ player: { id: 'bot', nickname: 'Bot' }, bot: true });
  expect(new Set(match.sides[1].loadout.team.map(({ id }) => id)).size).toBe(6);
  expect(match.rewards).toEqual([{ side: 1, coins: '10.00' }]);
  const after = await player.read('/me');
  expect(cents(after.balance) - cents(before.balance)).toBe(1_000);
  expect(after.score).toBe(1000);
  expect((await player.read('/me/ledger')).items[0]).toMatchObject({ amount: '10.00', matchId: match.id });
  expect(
    (await player.read(`/leaderboards/stefamon?by=wins&around=${player.id}&limit=1`)).items,
  ).toMatchObject([{ player: player.ref, score: 1000, wins: 1, losses }]);
  expect((await player.read(`/players/${player.id}/matches`)).items[0]).toMatchObject({
    opponent: { id: 'bot', nickname: 'Bot' },
    outcome: 'win',
    scoreChange: 0,
  });
});

test('each side needs at least one StefaMon, and a purchase or sale counts at once', async () => {
  const [player, opponent, [{ id }]] = await Promise.all([api.player(), trainer(api), cheapest(api, 1)]);
  expect(await outcomeOf(fight(player, { bot: true }))).toBe('409 no_loadout');
  expect(await outcomeOf(fight(opponent, { opponent: player.id }))).toBe('409 no_loadout');
  await bodyOf(player.post('/me/stefamons', { stefamonId: id }), 201);
  expect(await outcomeOf(fight(opponent, { opponent: player.id }))).toBe('201');
  await bodyOf(player.delete(`/me/stefamons/${id}`), 204);
  expect(await outcomeOf(fight(player, { bot: true }))).toBe('409 no_loadout');
});

test('a player in a classic match neither attacks nor defends', async () => {
  const [player, attacker, opponent] = await Promise.all([trainer(api), trainer(api), api.player()]);
  await api.start(player, opponent);
  expect(await outcomeOf(fight(player, { bot: true }))).toBe('409 player_busy');
  expect(await outcomeOf(fight(attacker, { opponent: player.id }))).toBe('409 player_busy');
});

test('a battle verifies from its frozen teams, after they were sold', async () => {
  const [player, [{ id }]] = await Promise.all([trainer(api, 1), cheapest(api, 1)]);
  const match = await bodyOf(fight(player, { bot: true }), 201);
  await bodyOf(player.delete(`/me/stefamons/${id}`), 204);
  expect(await api.anyone.read(`/matches/${match.id}/verification`)).toMatchObject({
    verified: true,
    seed: match.seed,
  });
  expect(await player.read(`/matches/${match.id}`)).toEqual(match);
});

test('nobody reports the result of a battle', async () => {
  const match = await bodyOf(fight(await trainer(api), { bot: true }), 201);
  const reporting = api.referee.put(`/matches/${match.id}/result`, { result: 3 - match.result });
  expect(await outcomeOf(reporting)).toBe('409 match_over');
});
