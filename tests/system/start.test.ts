import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { markOf, stopOrphans } from '@duelog/local-stack';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { dropTopics } from '../support/drop-namespace.js';
import { launchDuelog, removeFolder, runDuelog, temporaryFolder, waitUntil } from '../support/index.js';

const EXIT_TIMEOUT_MS = 60_000;

let folder;
let launched;

beforeEach(() => {
  folder = temporaryFolder();
  launched = [];
});
afterEach(async () => {
  await Promise.all(launched.map((duelog) => duelog.end()));
  await stopOrphans(inData(''));
  removeFolder(folder);
});

const inData = (name) => join(folder, '.duelog', name);
const readRun = () => JSON.parse(readFileSync(inData('run.json'), 'utf8'));
const living = (pids) => pids.filter((pid) => markOf(pid));

async function start(options = [], env = {}) {
  const logFile = join(folder, `${launched.length}.log`);
  const duelog = launchDuelog(['start', ...options], { cwd: folder, env: { PORT: '0', ...env }, logFile });
  launched.push(duelog);
  await duelog.started();
  return { ...duelog, ...readRun() };
}

const register = (url, nickname) =>
  fetch(`${url}/api/players`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ nickname, password: 'secret' }),
  });

test('data and keys outlive a kill -9 and a move to Kafka, and Ctrl-C leaves no process behind', async () => {
  const single = await start();
  const keys = readFileSync(inData('keys.env'), 'utf8');
  expect(single.output()).toContain(`ready at ${single.url}`);
  expect(single.output()).toContain(inData('keys.env'));
  expect(single.output()).not.toContain(parseEnv(keys).DUELOG_ADMIN_KEY);
  expect(single.output()).not.toContain(new URL(single.mongodbUrl).password);
  for (const file of ['keys.env', 'run.json']) expect(statSync(inData(file)).mode & 0o777).toBe(0o600);
  expect((await register(single.url, 'Rook')).status).toBe(201);

  const rival = await runDuelog(['start'], { cwd: folder, env: { PORT: '0' } });
  expect(rival.code).toBe(1);
  expect(rival.stderr).toMatch(new RegExp(`already running .*pid ${single.pid}.*DUELOG_DATA_DIR`));
  expect(readRun().url).toBe(single.url);

  await single.end('SIGKILL');
  const cluster = await start(['--cluster']);
  expect(living([single.pids.mongod])).toEqual([]);
  expect(readFileSync(inData('keys.env'), 'utf8')).toBe(keys);
  expect((await register(cluster.url, 'Rook')).status).toBe(409);
  expect(living(Object.values(cluster.pids))).toHaveLength(9);

  expect(await cluster.end('SIGINT')).toBe(0);
  expect(living(Object.values(cluster.pids))).toEqual([]);
  expect(existsSync(inData('run.json'))).toBe(false);
});

test('a cluster restarts a service that dies, and its services end with it', async () => {
  const { KAFKA_BROKERS } = process.env;
  const DUELOG_NAMESPACE = `test${randomBytes(6).toString('hex')}`;
  const cluster = await start(['--cluster'], { KAFKA_BROKERS, DUELOG_NAMESPACE });
  process.kill(cluster.pids.accounts, 'SIGKILL');
  await cluster.until('a new accounts', () => readRun().pids.accounts !== cluster.pids.accounts);
  await cluster.until('readiness', async () => (await fetch(`${cluster.url}/api/health/ready`)).ok);
  expect((await register(cluster.url, 'Rook')).ok).toBe(true);

  const { mongod, ...services } = readRun().pids;
  await cluster.end('SIGKILL');
  await waitUntil('the services to end', EXIT_TIMEOUT_MS, () => living(Object.values(services)).length === 0);
  await dropTopics(KAFKA_BROKERS, DUELOG_NAMESPACE);
});

test('a taken port is refused before any server starts', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  await once(squatter, 'listening');
  const { port } = squatter.address();
  const { code, stderr } = await runDuelog(['start'], { cwd: folder, env: { PORT: String(port) } });
  squatter.close();
  expect(code).toBe(1);
  expect(stderr).toMatch(new RegExp(`^Port ${port} .* is taken. Set PORT`));
  expect(existsSync(inData('mongodb'))).toBe(false);
});

test('a wrong setting is named, without a stack trace', async () => {
  const { code, stderr } = await runDuelog(['start'], { env: { PORT: 'eighty' } });
  expect(code).toBe(1);
  expect(stderr).toContain('PORT');
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('serve demands its secrets and a known service', async () => {
  const env = { MONGODB_URL: process.env.MONGODB_URL, KAFKA_BROKERS: process.env.KAFKA_BROKERS };
  expect(await runDuelog(['serve', 'ranking'], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('DUELOG_SERVICE_SECRET'),
  });
  expect(await runDuelog(['serve', 'rankings'], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('"rankings" is not a service'),
  });
});
