import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf } from '../support/api.js';
import { runAudit } from '../support/audit.js';
import { adjustment } from '../support/workload/account.steps.js';
import { battle, startByReferee } from '../support/workload/match.steps.js';
import { Workload } from '../support/workload/workload.js';
import { startRig } from './rig.js';
import { runSchedule } from './run-schedule.js';
import { SHORT_SCHEDULE } from './schedules.js';

const SCHEDULE_TIMEOUT_MS = 900_000;

const LIGHT = { tables: 2, restMs: 500 };

let rig, api, table;
beforeAll(async () => {
  rig = await startRig('replicated');
  api = connect(rig.duelog);
  table = await new Workload(rig.duelog, 'cases').addTable({ duels: false });
}, SCHEDULE_TIMEOUT_MS);
afterAll(() => rig?.stop());

test(
  'nothing is lost or doubled under any kind of fault',
  async () => {
    const { recoveries, retried, audit } = await runSchedule(rig, {
      seed: 'short',
      schedule: SHORT_SCHEDULE,
      ...LIGHT,
    });

    expect(recoveries).toHaveLength(SHORT_SCHEDULE.length);
    expect(retried).toBeGreaterThan(0);
    expect(audit.checks.map(({ status }) => status)).not.toContain('skipped');
    // The cases below kill a service by killing one process.
    expect(rig.replicas).toBe(1);
  },
  SCHEDULE_TIMEOUT_MS,
);

test('a match whose start battles died before seeing ends after the restart, and both can play again', async () => {
  const [first, second] = table.players;
  const start = (headers?) =>
    api.as(first.token).post('/matches', { game: 'stefamon', opponent: second.id }, headers);
  rig.duelog.pause('battles');
  const { id } = await bodyOf(start({ prefer: 'respond-async' }), 202);
  await rig.duelog.kill('battles');
  expect(await outcomeOf(start())).toBe('409 player_busy');

  await rig.duelog.start('battles');

  const next = await table.caller.until('free seats', async () => {
    const { status, body } = await table.caller.send(first.token, 'POST /matches', {
      game: 'classic',
      opponent: second.id,
    });
    return status === 201 && body;
  });
  expect(await api.anyone.read(`/matches/${id}`)).toMatchObject({ status: 'ended' });
  table.expectEnding(await api.anyone.read(`/matches/${id}`));
  await table.noteEnding(await table.asReferee(`POST /matches/${next.id}/abort`));
  await battle(table);
  await table.verify();
});

test('a match that ends just as MongoDB stops is scored and rated, once', async () => {
  const { id } = await startByReferee(table);
  // Ranking is held back, so that it is sure to meet the result while MongoDB is away.
  rig.duelog.pause('ranking');
  await bodyOf(api.referee.put(`/matches/${id}/result`, { result: 1 }, { prefer: 'respond-async' }), 202);
  await rig.mongodb.kill();
  rig.duelog.resume('ranking');
  const retrying = table.asReferee(`PUT /matches/${id}/result`, { result: 1 });
  // This waits until the services have given up on finding a primary.
  expect(await outcomeOf(api.anyone.get('/leaderboards/overall'))).toBe('503 unavailable');
  await rig.mongodb.start();

  await table.noteEnding(await retrying);
  const history = await api.anyone.read(`/players/${table.players[0].id}/matches?game=classic&outcome=win`);
  expect(history.items).toEqual([
    expect.objectContaining({ matchId: id, scoreChange: 1, ratingBefore: 1500, ratingAfter: 1662 }),
  ]);
  await table.verify();
});

// Last, since it ruins the data.
test('the workload and the audit both notice when the unique index on keys is gone', async () => {
  await rig.database('accounts').db.collection('commits').dropIndex('keys_1');

  const adjustOften = async () => {
    for (let count = 0; count < 100; count++) await adjustment(table);
  };
  await expect(adjustOften()).rejects.toThrow('but the acknowledged commands add up to');

  const { code, faults } = await runAudit(rig.duelog.env);
  expect(code).toBe(1);
  expect(faults).toContainEqual(expect.stringMatching(/both hold the key request\/admin/));
});
