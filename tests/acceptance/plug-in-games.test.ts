import { expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf } from '../support/api.js';
import { sharedDuelog } from '../support/index.js';

const api = connect(sharedDuelog());
const act = (player, action, input = {}) => player.post(`/me/games/snail-race/actions/${action}`, input);

async function snailOwner() {
  const player = await api.player();
  expect((await act(player, 'adopt', { shell: 'amber' })).body).toEqual({
    shell: 'amber',
    pep: 0,
    ribbons: 0,
  });
  return player;
}

test('games describe themselves, with their actions as JSON Schema', async () => {
  const games = Object.fromEntries((await api.anyone.readAll('/games')).map((game) => [game.id, game]));
  expect(games).toMatchObject({
    classic: { resolved: false, hasBot: false, draws: true, rulesVersion: 1, actions: {} },
    stefamon: { resolved: true, hasBot: true, draws: false },
    'jedi-vs-sith': { resolved: true, draws: false },
    'no-draws': { name: 'No draws', resolved: false, draws: false },
    'snail-race': { name: 'Snail Race', actions: { adopt: { type: 'object', required: ['shell'] } } },
  });
  expect(await api.anyone.read('/games/snail-race')).toEqual(games['snail-race']);
  expect(await outcomeOf(api.anyone.get('/games/no-such-game'))).toBe('404 not_found');
});

test("the example's actions check their input, keep its rules and take their cost", async () => {
  const player = await snailOwner();
  expect(await outcomeOf(act(player, 'adopt', { shell: 'amber' }))).toBe('409 snail_exists');
  expect(await outcomeOf(act(player, 'adopt', { shell: 'steel' }))).toBe('400 invalid_request');
  for (const unknown of ['polish', 'constructor'])
    expect(await outcomeOf(act(player, unknown))).toBe('404 not_found');
  expect((await act(player, 'feed')).body.pep).toBe(1);
  expect((await player.read('/me')).balance).toBe('330.00');
  expect(await api.anyone.read(`/players/${player.id}/games/snail-race`)).toEqual(
    await player.read('/me/games/snail-race'),
  );
});

test('the example is played, told, verified, rewarded and ranked like any game', async () => {
  const [home, away] = await Promise.all([snailOwner(), snailOwner()]);
  let match;
  do match = await bodyOf(home.post('/matches', { game: 'snail-race', opponent: away.id }), 201);
  while (match.result === 0);

  const winner = match.result === 1 ? home : away;
  expect(match.log.at(-1).text).toBe(`${winner.nickname}'s amber snail takes the ribbon!`);
  expect((await api.anyone.read(`/matches/${match.id}/verification`)).verified).toBe(true);
  expect(await winner.read('/me')).toMatchObject({ score: 1001, balance: '365.00' });
  expect((await winner.read('/me/games/snail-race')).ribbons).toBe(1);
  expect(await api.anyone.readAll('/leaderboards/snail-race')).toContainEqual(
    expect.objectContaining({ player: winner.ref, score: 1001, wins: 1 }),
  );
});

test('a game that throws aborts its match and frees the seats', async () => {
  const [home, away] = await api.players(2);
  const match = await bodyOf(home.post('/matches', { game: 'broken', opponent: away.id }), 201);
  expect(match).toMatchObject({ status: 'aborted', abortReason: 'game_failed', rewards: [] });
  expect(await away.read('/me')).toMatchObject({ playing: false, score: 1000 });
  expect((await api.play(home, away)).status).toBe('ended');
});
