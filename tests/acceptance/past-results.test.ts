import { expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf, times, uniqueName } from '../support/api.js';
import { sharedDuelog } from '../support/index.js';

const api = connect(sharedDuelog());
const scoreOf = async ({ id }) => (await api.anyone.read(`/players/${id}`)).score;

test('a finished match is recorded with its date, with nobody online', async () => {
  const [home, away] = await api.members(2);
  const body = { game: 'classic', players: [home.nickname, away.nickname], result: 2 };
  const recording = api.admin.post('/results', {
    ...body,
    playedAt: '1970-06-21T12:00:00-06:00',
    data: { a: 1 },
  });
  const match = await bodyOf(recording, 201);
  expect(match).toMatchObject({
    status: 'ended',
    ranked: true,
    winner: { id: away.id },
    endedAt: '1970-06-21T18:00:00.000Z',
    data: { a: 1 },
  });
  expect(await api.anyone.read(`/matches/${match.id}`)).toMatchObject({ result: 2, endedAt: match.endedAt });
  expect([await scoreOf(home), await scoreOf(away)]).toEqual([999, 1001]);
});

test('a recorded match takes no seat and frees none', async () => {
  const [home, away, third] = await api.players(3);
  const running = await api.start(home, away);
  await api.record(home, third);
  expect(await home.read('/me')).toMatchObject({ score: 1001, playing: true, currentMatchId: running.id });
  expect(await outcomeOf(third.post('/matches', { game: 'classic', opponent: home.id }))).toBe(
    '409 player_busy',
  );
});

test('a repeated externalId gives the first match, even in a race', async () => {
  const [home, away] = await api.members(2);
  const body = { game: 'classic', players: [home.id, away.id], result: 1, externalId: uniqueName() };
  const answers = await times(10, () => api.referee.post('/results', body));
  answers.push(await api.admin.post('/results', { ...body, result: 2 }));
  for (const answer of answers) expect(answer.body).toMatchObject({ id: answers[0].body.id, result: 1 });
  expect(await scoreOf(home)).toBe(1001);
});

test('a result is refused for one player, a stranger, the future or a game that Duelog resolves', async () => {
  const [home, away] = await api.members(2);
  const record = (changes) =>
    outcomeOf(
      api.referee.post('/results', { game: 'classic', players: [home.id, away.id], result: 1, ...changes }),
    );
  expect(await record({ players: [home.id, home.nickname] })).toBe('409 self_match');
  expect(await record({ players: [home.id, uniqueName()] })).toBe('404 not_found');
  expect(await record({ playedAt: '2999-01-01' })).toBe('400 invalid_request');
  expect(await record({ game: 'no-draws', result: 0 })).toBe('409 draw_not_allowed');
  expect(await record({ game: 'stefamon' })).toBe('409 game_resolved');
  expect(await api.anyone.readAll(`/players/${home.id}/matches`)).toEqual([]);
});

test('a score may go below zero', async () => {
  const [winner, loser] = await api.members(2);
  const defeat = () => ({
    game: 'classic',
    players: [winner.id, loser.id],
    result: 1,
    externalId: uniqueName(),
  });
  for (let batch = 0; batch < 7; batch++) {
    const { status } = await api.referee.post('/results/batch', {
      results: Array.from({ length: 143 }, defeat),
    });
    expect(status).toBeLessThan(300);
  }
  const { score } = await api.anyone.readUntil(`/players/${loser.id}`, (player) => player.score < 0);
  expect(score).toBe(-1);
});
