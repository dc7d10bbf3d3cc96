import { expect, test } from '@jest/globals';
import { bodyOf, connect, PASSWORD, tally, times, uniqueName } from '../support/api.js';
import { cents, cheapest, duelist, trainer } from '../support/game-players.js';
import { sharedDuelog } from '../support/index.js';

const api = connect(sharedDuelog());
const matchesOf = ({ id }) => api.anyone.readAll(`/matches?player=${id}`);

test('of ten registrations of one nickname, one succeeds', async () => {
  const body = { nickname: uniqueName(), password: PASSWORD };
  expect(tally(await times(10, () => api.anyone.post('/players', body)))).toEqual({
    201: 1,
    '409 nickname_taken': 9,
  });
});

test('thirty players who start against one player make one match', async () => {
  const club = uniqueName('club');
  const [target, ...rivals] = await times(31, (index) => api.player({ nickname: `${club}-${index}` }));
  const answers = await times(30, (index) =>
    rivals[index].post('/matches', { game: 'classic', opponent: target.id }),
  );
  expect(tally(answers)).toEqual({ 201: 1, '409 player_busy': 29 });
  expect(await api.anyone.readAll(`/players?search=${club}&playing=true`)).toHaveLength(2);
});

test('twenty racing results score once', async () => {
  const [home, away] = await api.players(2);
  const { id } = await api.start(home, away);
  const answers = await times(20, (index) =>
    api.referee.put(`/matches/${id}/result`, { result: 1 + (index % 2) }),
  );
  expect(tally(answers)).toEqual({ 200: 10, '409 match_over': 10 });
  const { result } = await home.read(`/matches/${id}`);
  expect((await home.read('/me')).score).toBe(result === 1 ? 1001 : 999);
  expect(await home.readAll(`/players/${home.id}/matches`)).toHaveLength(1);
});

test('a result and an abort cannot both win', async () => {
  const [home, away] = await api.players(2);
  for (let round = 0; round < 5; round++) {
    const path = `/matches/${(await api.start(home, away)).id}`;
    const answers = await Promise.all([
      api.referee.put(`${path}/result`, { result: 1 }),
      api.referee.post(`${path}/abort`),
    ]);
    expect(tally(answers)).toEqual({ 200: 1, '409 match_over': 1 });
  }
});

test('forty racing purchases leave six creatures, and a balance equal to its ledger', async () => {
  const [player, creatures] = await Promise.all([api.player(), cheapest(api, 20)]);
  const answers = await times(40, (index) =>
    player.post('/me/stefamons', { stefamonId: creatures[index % 20].id }),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([...Array(6).fill(201), ...Array(34).fill(409)]);
  const sum = (amounts) => amounts.reduce((total, amount) => total + cents(amount), 0);
  const { items: team } = await player.read('/me/stefamons');
  const balance = cents((await player.read('/me')).balance);
  expect(new Set(team.map(({ id }) => id)).size).toBe(6);
  expect(balance).toBe(35_000 - sum(team.map(({ price }) => price)));
  expect(balance).toBe(sum((await player.readAll('/me/ledger')).map(({ amount }) => amount)));
});

test('ten racing trainings spend three points', async () => {
  const player = await duelist(api, 'jedi');
  const answers = await times(10, () => player.post('/me/character/trainings', { attribute: 'hp' }));
  expect(tally(answers)).toEqual({ 201: 3, '409 no_training_points': 7 });
});

test('a seat held by a battle that is being resolved is waited for', async () => {
  const [defender, ...attackers] = await times(3, () => trainer(api));
  const answers = await times(2, (index) =>
    attackers[index].post('/matches', { game: 'stefamon', opponent: defender.id }),
  );
  expect(tally(answers)).toEqual({ 201: 2 });
  expect(await matchesOf(defender)).toHaveLength(2);
});

test('a player who accepts two challenges while the queue pairs them gets one match', async () => {
  const [player, queuer, ...challengers] = await api.players(4);
  const game = 'contested';
  const challenges = await times(2, (index) =>
    bodyOf(challengers[index].post('/challenges', { game, opponent: player.id }), 201),
  );
  await times(2, (index) => bodyOf([player, queuer][index].put('/me/ticket', { game })));
  const answers = await times(2, (index) => player.post(`/challenges/${challenges[index].id}/accept`));

  const paired = (await player.read('/me/ticket')).status === 'matched';
  expect(answers.map(({ status }) => status).sort()).toEqual(paired ? [409, 409] : [201, 409]);
  expect((await queuer.read('/me/ticket')).status).toBe(paired ? 'matched' : 'waiting');
  expect(await matchesOf(player)).toHaveLength(1);
  await queuer.delete('/me/ticket');
});

test('a ticket is cancelled or matched, never both', async () => {
  const players = await api.players(8);
  // Each queues and cancels without pause, until the queue's round catches them.
  let caught = false;
  const outcomes = await times(8, async (index) => {
    for (;;) {
      await bodyOf(players[index].put('/me/ticket', { game: 'contested' }));
      const { outcome } = await players[index].delete('/me/ticket');
      caught ||= outcome !== '204';
      if (caught) return outcome;
    }
  });
  expect(outcomes).toContain('409 ticket_matched');
  for (const [index, player] of players.entries()) {
    const matched = outcomes[index] === '409 ticket_matched';
    expect((await player.read('/me/ticket')).status).toBe(matched ? 'matched' : 'cancelled');
    expect(await matchesOf(player)).toHaveLength(matched ? 1 : 0);
  }
});
