// Adds tests/fixtures/badges to a copy of this checkout, as docs/add-a-service.md says, and runs what that builds.
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from '@duelog/local-stack';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { bodyOf, connect, outcomeOf } from '../support/api.js';
import { copyCheckout } from '../support/copy-checkout.js';
import { dropDatabases, dropTopics } from '../support/drop-namespace.js';
import { fixture } from '../support/fixture-games.js';
import { launchDuelog, removeFolder, ROOT, runDuelog, temporaryFolder } from '../support/index.js';
import { stackEnvironment } from '../support/stack-environment.js';
import { withDatabase } from '../support/stored-data.js';

const root = temporaryFolder();
const OLD_BACKUP = join(ROOT, 'tests/frozen/format-1.backup');

let env;
let duelog;
let api;

const edit = (file, change) =>
  writeFileSync(join(root, file), change(readFileSync(join(root, file), 'utf8')));
const run = (...args) => runDuelog(args, { env, root });
const audit = async () => JSON.parse((await run('audit', '--json')).stdout);
const inDatabase = (name, use) =>
  withDatabase({ mongodbUrl: env.MONGODB_URL, namespace: env.DUELOG_NAMESPACE }, name, use);
const inMedals = (use) =>
  inDatabase('badges', async (database) => {
    const { generation } = await database.collection('checkpoints').findOne();
    return use(database.collection(`medals.${generation}`));
  });
const metalOf = async ({ id }) => (await inMedals((medals) => medals.findOne({ _id: id })))?.metal;
const eventsOf = (query) => api.admin.readAll(`/admin/events?${query}`);

async function start(...flags) {
  duelog = launchDuelog(['start', ...flags], { env, root, logFile: join(root, 'output.log') });
  await duelog.started();
}

beforeAll(async () => {
  copyCheckout(root, [fixture('badges')]);
  const entry = readFileSync(fixture('badges/manifest-entry.txt'), 'utf8');
  const imports = "import { z } from 'zod';\nimport { nextVersion } from './events/versions.js';\n";
  edit(
    'packages/contracts/src/manifest.ts',
    (text) => imports + text.replace(/^\} as const;/m, `${entry}$&`),
  );
  // The last effect of a match is slow, so an answer that did not wait for it would come first.
  edit('apps/badges/src/medals.view.ts', (text) =>
    text.replace('for (', 'await new Promise((done) => setTimeout(done, 300));\n$&'),
  );
  // The workspaces that were not edited are compiled already.
  const cached = { ...process.env, TURBO_CACHE_DIR: join(ROOT, '.turbo/cache') };
  await promisify(execFile)(process.execPath, ['scripts/prepare.js'], { cwd: root, env: cached });

  env = {
    ...stackEnvironment(await freePort()),
    DUELOG_DATA_DIR: join(root, 'data'),
    KAFKA_BROKERS: process.env.KAFKA_BROKERS,
  };
  api = connect({ url: env.DUELOG_URL, adminKey: env.DUELOG_ADMIN_KEY, refereeKey: env.DUELOG_REFEREE_KEY });
}, 400_000);

afterAll(async () => {
  await duelog?.end();
  if (env)
    await Promise.all([
      dropDatabases(env.MONGODB_URL, env.DUELOG_NAMESPACE),
      dropTopics(process.env.KAFKA_BROKERS, env.DUELOG_NAMESPACE),
    ]);
  removeFolder(root);
});

test('data from before its logs existed is audited and backed up', async () => {
  expect(await runDuelog(['restore', OLD_BACKUP], { env })).toMatchObject({ code: 0 });
  expect(await audit()).toMatchObject({ status: 'passed', heads: { badges: 0, wins: 0 } });
  expect((await run('backup', join(root, 'early.backup'))).stdout).toContain('badges 0, wins 0');
});

test('a backup from before its logs existed restores, and the service catches up with the past', async () => {
  expect(await run('restore', OLD_BACKUP, '--replace')).toMatchObject({ code: 0 });
  // As the first version of the service would have written it.
  const events = [{ type: 'BadgeAwarded', data: { playerId: 'veteran', gold: true } }];
  const commit = { _id: 1, at: new Date(0), actor: 'system', cause: 'test', correlationId: 'test', events };
  await inDatabase('badges', (database) => database.collection('commits').insertOne(commit));
  await start('--cluster');
  await api.admin.readUntil('/admin/status', ({ services }) =>
    services.every(({ sources }) => sources.every(({ lag }) => lag === 0)),
  );

  const won = (await eventsOf('type=MatchEnded')).filter(
    ({ data }) => data.result && data.sides[data.result - 1].playerId,
  );
  expect(won.length).toBeGreaterThan(0);
  expect(await eventsOf('log=wins')).toHaveLength(won.length);
  expect(await metalOf({ id: 'veteran' })).toBe('gold');
  expect((await eventsOf('log=badges')).at(-1).data).toEqual({ playerId: 'veteran', metal: 'gold' });
});

test('the status shows the service and both of its logs', async () => {
  const { healthy, services, logs } = await api.admin.read('/admin/status');
  const head = (await eventsOf('log=wins')).length;
  expect(healthy).toBe(true);
  expect(services.find(({ service }) => service === 'badges').sources).toContainEqual({
    source: 'wins',
    position: head,
    lag: 0,
    stuck: null,
  });
  expect(logs).toContainEqual({ log: 'wins', owner: 'badges', head });
  expect((await run('status')).stdout).toMatch(/^badges +ok /m);
});

test("a result's answer waits for both of its reactions and for its view", async () => {
  const [ann, bob] = await api.members(2);
  for (const metal of ['bronze', 'gold']) {
    await bodyOf(
      api.referee.post('/results', { game: 'classic', players: [ann.id, bob.id], result: 1 }),
      201,
    );
    expect(await metalOf(ann)).toBe(metal);
  }
});

test('while it is stopped, only the commands whose events reach it answer 202', async () => {
  const [ann, bob] = await api.members(2);
  const { badges } = JSON.parse(readFileSync(join(root, 'data/run.json'), 'utf8')).pids;
  process.kill(badges, 'SIGSTOP');
  try {
    const outcomes = await Promise.all([
      outcomeOf(api.referee.post('/results', { game: 'classic', players: [ann.id, bob.id], result: 1 })),
      outcomeOf(api.admin.patch(`/admin/players/${ann.id}`, { nickname: 'Annabel' })),
    ]);
    expect(outcomes).toEqual(['202', '200']);
  } finally {
    process.kill(badges, 'SIGCONT');
  }
  await api.record(bob, ann);
  expect(await metalOf(ann)).toBe('bronze');
});

test('the audit covers its logs, its topics and its view', async () => {
  const { logs } = await api.admin.read('/admin/status');
  const setMetal = (metal) => inMedals((medals) => medals.updateOne({ _id: 'veteran' }, { $set: { metal } }));
  await setMetal('tin');
  const { heads, checks } = await audit();
  await setMetal('gold');

  const commits = logs.reduce((sum, { head }) => sum + head, 0);
  expect(heads).toEqual(Object.fromEntries(logs.map(({ log, head }) => [log, head])));
  expect(checks.find(({ name }) => name === 'kafka').checked).toBeGreaterThanOrEqual(commits);
  expect(checks.flatMap(({ examples, error }) => error ?? examples)).toEqual([
    "Row veteran of badges's medals differs from a replay in metal.",
  ]);
});

test('a backup holds its logs, and restores them into one process without running a reaction again', async () => {
  const file = join(root, 'new.backup');
  const stored = async () => [
    await eventsOf('log=wins'),
    await eventsOf('log=badges'),
    await inMedals((medals) => medals.find().sort({ _id: 1 }).toArray()),
  ];
  const before = await stored();
  expect(await run('backup', file)).toMatchObject({ code: 0 });
  await duelog.end();
  await dropDatabases(env.MONGODB_URL, env.DUELOG_NAMESPACE);

  delete env.KAFKA_BROKERS;
  expect((await runDuelog(['restore', file], { env })).stderr).toContain(
    'holds the log badges, which this Duelog does not have',
  );
  expect(await run('restore', file)).toMatchObject({ code: 0 });
  await start();
  expect(await stored()).toEqual(before);
});
