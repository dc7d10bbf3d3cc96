import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Cup } from '../../apps/tournaments/src/testing/given.js';
import { bodyOf, connect } from '../support/api.js';
import { runCommand } from '../support/run-command.js';
import { startInProcess } from '../support/start-in-process.js';
import { placingLine, RAPID_TOP_FIVE, worldRapid } from '../support/tournament-trials.js';
import { openTournament } from '../support/tournaments.js';

let stack, api;
beforeAll(async () => {
  stack = await startInProcess({
    DUELOG_REPEAT_LIMIT: '0',
    DUELOG_TOURNAMENT_DISPUTE_SECONDS: '60',
    DUELOG_RATE_LIMIT: 'off',
  });
  api = connect(stack);
});
afterAll(() => stack?.stop());

test('the absent and the busy forfeit after the grace, and a dispute after its wait', async () => {
  const [[a, b, c, d, busy, outsider], absent] = await Promise.all([api.players(6), api.member()]);
  await api.start(busy, outsider);
  const cup = await openTournament(api, { play: 'online', rounds: 1 }, [a, b, c, d, busy, absent]);
  const own = [
    [a, b],
    [c, busy],
    [absent, d],
  ].map((pair) => pair.map(({ id }) => id));
  await bodyOf(cup.pair(1, own), 201);
  const { matchId } = (await cup.round(1))[0];
  expect(await api.anyone.read(`/matches/${matchId}`)).toMatchObject({
    ranked: true,
    startedBy: 'tournament',
  });
  for (const [player, result] of [
    [a, 1],
    [b, 2],
  ])
    await bodyOf(player.put(`/matches/${matchId}/result`, { result }));
  expect((await cup.round(1)).map(({ status }) => status)).toEqual(['undecided', 'waiting', 'waiting']);

  stack.clock.skip(30_000);
  await api.anyone.readUntil(`${cup.path}/rounds/1`, (round) =>
    round.pairings.slice(1).every(({ forfeit }) => forfeit),
  );
  expect(await cup.points()).toEqual([0, 0, 1, 1, 0, 0]);
  expect(await api.anyone.read(cup.path)).toMatchObject({ status: 'running' });

  stack.clock.skip(30_000);
  await cup.until(({ status }) => status === 'finished');
  expect((await cup.round(1))[0]).toMatchObject({ result: 0, forfeit: true });
  expect(await api.anyone.read(`/players/${c.id}`)).toMatchObject({ score: 1000 });
});

test('the command runs an evening in a game of the club, as the guide does', async () => {
  async function duelog(...args) {
    const { code, stdout, stderr } = await runCommand(['tournament', ...args], stack.env);
    return code === 0 ? stdout : stderr;
  }
  await bodyOf(api.admin.put('/admin/games/darts', { name: 'Darts' }), 204);
  for (const name of ['Ana', 'Bo', 'Cy', 'Di']) await api.member(name);
  const { id } = JSON.parse(
    await duelog('add', 'Thursday Swiss', '--game', 'darts', '--prizes', '5.00', '--json'),
  );
  await duelog('edit', id, '--rounds', '3', '--tie-breaks', 'wins,buchholz');
  expect(await duelog('enter', id, 'Ana', 'Boo')).toContain('"Boo"');
  await duelog('enter', id, 'Ana', 'Bo', 'Cy');
  await duelog('enter', id, 'Di', '--byes', '1');

  expect(await duelog('pair', id, '1')).toMatch(
    /1 +Ana +Bo +waiting\n +2 +Cy +\(bye\).*\nDi has a half-point bye/,
  );
  expect(await duelog('pair', id, '2')).toContain('Round 1 has boards with no result');
  await duelog('result', id, '1', '1', '1');
  await duelog('pair', id, '2', 'Cy', 'Ana', 'Bo', 'Di');
  await duelog('result', id, '2', '1', 'draw');
  await duelog('withdraw', id, 'Di');
  expect(await duelog('round', id, '2')).toMatch(/Cy +Ana +1\/2-1\/2\n.*Bo +Di +\+\/-/);
  expect(await duelog('finish', id)).toMatch(
    /finished, round 2 of 3[^]*wins +buchholz\n +1 +Ana +1.5 +1 .*wins 5.00\n +2 +Cy/,
  );
  expect(await duelog('list', '--player', 'Bo')).toMatch(/Thursday Swiss +darts +swiss +finished/);
  expect(await duelog('cancel', id)).toContain('This tournament is finished');

  const [{ matchId }] = (await api.anyone.read(`/tournaments/${id}/rounds/1`)).pairings;
  await api.rebuilt(api.admin.post('/admin/voids', { matchId, reason: 'Wrong board' }));
  expect(await duelog('round', id, '1')).toMatch(/Ana +Bo +void\n/);
});

// `npm run test:tournaments` enters it through the API, on Kafka.
test('the rules alone give a real Swiss the table that it had', async () => {
  const { names, rounds } = worldRapid();
  const cup = new Cup({ format: 'swiss', rounds: rounds.length });
  for (const name of names) cup.enter(name);
  for (const { pairings, results } of rounds) await cup.play(results, pairings);
  expect(
    cup
      .standings()
      .slice(0, 5)
      .map((placing) => placingLine(placing.playerId, placing)),
  ).toEqual(RAPID_TOP_FIVE);
});
