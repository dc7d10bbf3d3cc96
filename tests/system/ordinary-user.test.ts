import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DATABASES } from '@duelog/contracts';
import { connectDatabase } from '@duelog/event-store';
import { freePort, LOOPBACK } from '@duelog/local-stack';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { mongo } from 'mongoose';
import { abortAbandonedTransactions } from '../../packages/event-log/src/consumer/abandoned-transactions.js';
import { provideMongod } from '../../packages/local-stack/src/programs/mongod.program.js';
import { connect, WAIT_TIMEOUT_MS } from '../support/api.js';
import { runAudit } from '../support/audit.js';
import { removeFolder, runDuelog, startDuelog, temporaryFolder, waitUntil } from '../support/index.js';

const ATLAS_ERROR = 8000;
const folder = temporaryFolder();
const backup = join(folder, 'duelog.backup');
let mongod, host, root, duelog;

const urlOf = (user) => `mongodb://${user}:password@${host}/?replicaSet=own&authSource=admin`;
const asUser = (user) => ({ MONGODB_URL: urlOf(user), DUELOG_NAMESPACE: 'own' });
const admin = (command) => root.db('admin').command(command);
const createUser = (name, roles) => admin({ createUser: name, pwd: 'password', roles });

/** Makes the server refuse a command, as the small tiers of Atlas do. */
const refuse = (command, only) =>
  admin({
    configureFailPoint: 'failCommand',
    mode: 'alwaysOn',
    data: { failCommands: [command], errorCode: ATLAS_ERROR, ...only },
  });

async function startMongod() {
  const port = await freePort();
  host = `${LOOPBACK}:${port}`;
  const keyFile = join(folder, 'key');
  writeFileSync(keyFile, randomBytes(24).toString('hex'), { mode: 0o600 });
  const options = { dbpath: folder, port, keyFile, replSet: 'own', setParameter: 'enableTestCommands=1' };
  const args = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  mongod = spawn(await provideMongod(() => {}), [...args, '--nounixsocket'], { stdio: 'ignore' });

  root = new mongo.MongoClient(`mongodb://${host}`, { directConnection: true, minHeartbeatFrequencyMS: 50 });
  await admin({ replSetInitiate: { _id: 'own', members: [{ _id: 0, host }] } });
  await waitUntil('a primary', WAIT_TIMEOUT_MS, async () => (await admin({ hello: 1 })).isWritablePrimary);
  await createUser('root', ['root']);
  await root.close();
  root = new mongo.MongoClient(urlOf('root'));
}

beforeAll(async () => {
  await startMongod();
  const onEachDatabase = (role) => DATABASES.map((name) => ({ role, db: `own_${name}` }));
  await createUser('service', onEachDatabase('readWrite'));
  await createUser('operator', onEachDatabase('readWrite'));
  await createUser('monitor', [...onEachDatabase('readWrite'), 'clusterMonitor']);
  await createUser('reader', onEachDatabase('read'));
  await createUser('stranger', []);
  duelog = await startDuelog({ env: { MONGODB_URL: urlOf('service'), DUELOG_NAMESPACE: 'own' } });
  const api = connect(duelog);
  await api.record(...(await api.members(2)));
  await api.rebuilt(api.admin.post('/admin/rebuilds', { service: 'ranking' }));
  await runDuelog(['backup', backup], { env: asUser('reader') });
});

afterEach(() => admin({ configureFailPoint: 'failCommand', mode: 'off' }));

afterAll(async () => {
  await duelog?.stop();
  await root?.close();
  if (mongod?.kill('SIGKILL')) await once(mongod, 'exit');
  removeFolder(folder);
});

test('readWrite on the databases is enough for an audit, which leaves nothing behind', async () => {
  const collections = async () => {
    const lists = DATABASES.map((name) => root.db(`own_${name}`).listCollections().toArray());
    return (await Promise.all(lists)).flatMap((list) => list.map(({ name }) => name).sort());
  };
  const before = await collections();
  expect(await runAudit(asUser('operator'))).toMatchObject({ code: 0, status: 'passed', faults: [] });
  expect(before).toEqual(expect.arrayContaining(await collections()));
});

test('a user without the role is told which, with no stack trace', async () => {
  const { code, stderr } = await runDuelog(['audit'], { env: asUser('stranger') });
  expect(code).toBe(2);
  expect(stderr).toContain('needs the role readWrite');
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('a consumer goes on where it may not abort an abandoned transaction', async () => {
  const connection = await connectDatabase(urlOf('root'), 'abandoning');
  await connection.createCollection('rows');
  const session = await connection.startSession();
  session.startTransaction();
  await connection.collection('rows').insertOne({}, { session });
  const { count: before } = await refuse('killSessions', { appName: 'abandoning' });

  await waitUntil('a refused killSessions', WAIT_TIMEOUT_MS, async () => {
    await expect(abortAbandonedTransactions(connection)).resolves.toBeUndefined();
    return (await refuse('killSessions', { appName: 'abandoning' })).count > before;
  }).finally(() => connection.close());
});

test("with clusterMonitor, a restore sees another user's services", async () => {
  expect(await runDuelog(['restore', backup, '--replace'], { env: asUser('monitor') })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Duelog is running on the database'),
  });
});

test('a restore goes on, and says so, where it may not look for running services', async () => {
  await duelog.halt();
  await refuse('aggregate', { namespace: 'admin.$cmd.aggregate' });
  expect(await runDuelog(['restore', backup, '--replace'], { env: asUser('operator') })).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('does not show whether Duelog is running'),
  });
});
