import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { mongo } from 'mongoose';
import { connect, outcomeOf, times } from '../support/api.js';
import { runAudit } from '../support/audit.js';
import { launchDuelog, removeFolder, runDuelog, startDuelog, temporaryFolder } from '../support/index.js';
import { battle } from '../support/workload/match.steps.js';
import { STEADY, Workload, workloadSettings } from '../support/workload/workload.js';

const folder = temporaryFolder();
const file = join(folder, 'under-load.backup');
const settings = workloadSettings(folder);
let duelog, workload, regulars;

const refusal = (message) => ({ code: 1, stderr: expect.stringContaining(message) });

beforeAll(async () => {
  duelog = await startDuelog({ env: { ...settings, KAFKA_BROKERS: process.env.KAFKA_BROKERS } });
  workload = new Workload(duelog, 'backup');
  await times(3, () => workload.addTable());
  await Promise.all(workload.tables.map(battle));
  regulars = structuredClone(workload.tables.flatMap(({ players }) => players));
  workload.start(STEADY);
  expect(await runDuelog(['backup', file], { env: duelog.env })).toMatchObject({ code: 0 });
  await workload.stop();
});
afterAll(async () => {
  await workload?.abandon();
  await duelog?.stop();
  removeFolder(folder);
});

/** Those who were there before the backup can log in, and have every match that was acknowledged by then. */
async function expectRegularsOn(stack) {
  const api = connect(stack);
  for (const { id, nickname, history } of regulars) {
    expect((await api.logIn(nickname)).id).toBe(id);
    const served = await api.anyone.readAll(`/players/${id}/matches`);
    expect(
      served
        .map(({ matchId, outcome }) => `${matchId} ${outcome}`)
        .reverse()
        .slice(0, history.length),
    ).toEqual(history);
  }
  expect(await outcomeOf(api.referee.post('/players', { nickname: regulars[0].nickname }))).toBe(
    '409 nickname_taken',
  );
  await api.play(...(await api.players(2)));
}

test('a backup is private, leaves no draft, and replaces no file unasked', async () => {
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await runDuelog(['backup', file], { env: duelog.env })).toMatchObject(refusal('add --replace'));
  expect(await runDuelog(['backup', join(folder, 'absent/new.backup')], { env: duelog.env })).toMatchObject(
    refusal('Cannot write'),
  );
  expect(readdirSync(folder).sort()).toEqual(['games.json', 'under-load.backup']);
});

test('a file that is cut short is refused before anything is made', async () => {
  const [cut, DUELOG_DATA_DIR] = [join(folder, 'cut.backup'), join(folder, 'untouched')];
  writeFileSync(cut, readFileSync(file).subarray(0, -100));

  expect(await runDuelog(['restore', cut], { env: { DUELOG_DATA_DIR } })).toMatchObject(
    refusal('is cut short or damaged'),
  );
  expect(existsSync(DUELOG_DATA_DIR)).toBe(false);
});

test('a backup taken under load restores into an empty data folder, passes the audit, and its players log in', async () => {
  const env = {
    ...settings,
    DUELOG_DATA_DIR: join(folder, 'restored'),
    DUELOG_NAMESPACE: 'duelog',
    MONGODB_URL: undefined,
  };
  expect(await runDuelog(['restore', file], { env })).toMatchObject({ code: 0 });

  const restored = await startDuelog({ env });
  try {
    await expectRegularsOn(restored);
    await restored.halt();
    expect(await runAudit(env)).toMatchObject({ code: 0, faults: [], pending: 0 });
  } finally {
    await restored.stop();
  }
});

test('a running system is refused, whether its data folder or only its database is named', async () => {
  for (const env of [duelog.env, { ...duelog.env, DUELOG_DATA_DIR: undefined }]) {
    expect(await runDuelog(['restore', file, '--replace'], { env })).toMatchObject(
      refusal('Duelog is running'),
    );
  }
  await workload.verify();
});

test('data is replaced only when told, and then Kafka forgets what came after the backup', async () => {
  const latecomer = await connect(duelog).member();
  await duelog.halt();
  expect(await runDuelog(['restore', file], { env: duelog.env })).toMatchObject(refusal('holds data'));
  expect(await runDuelog(['restore', file, '--replace'], { env: duelog.env })).toMatchObject({ code: 0 });
  expect(await runAudit(duelog.env)).toMatchObject({ code: 0, faults: [] });

  await duelog.restart();

  await expectRegularsOn(duelog);
  expect(await outcomeOf(connect(duelog).anyone.get(`/players/${latecomer.id}`))).toBe('404 not_found');
  expect(await runAudit(duelog.env)).toMatchObject({ code: 0, faults: [] });
});

test('after a restore that broke off, nothing starts until it has been run again', async () => {
  await duelog.halt();
  const client = new mongo.MongoClient(duelog.mongodbUrl);
  const identity = client.db(`${duelog.namespace}_battles`).collection('identity');
  const restoring = launchDuelog(['restore', file, '--replace'], {
    env: duelog.env,
    logFile: join(folder, 'restore.log'),
  });
  while (restoring.running() && !(await identity.findOne()).restoring);
  await restoring.end('SIGKILL');
  await client.close();

  expect(await runDuelog(['start'], { env: duelog.env })).toMatchObject(
    refusal('has not finished. Run duelog restore again'),
  );
  expect(await runDuelog(['restore', file], { env: duelog.env })).toMatchObject({ code: 0 });
  expect(await runAudit(duelog.env)).toMatchObject({ code: 0, faults: [] });
});
