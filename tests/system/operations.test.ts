import { freePort } from '@duelog/local-stack';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { mongo } from 'mongoose';
import { bodyOf, client, connect, outcomeOf, uniqueName, WAIT_TIMEOUT_MS } from '../support/api.js';
import { runAudit } from '../support/audit.js';
import { runDuelog, startDuelog, waitUntil } from '../support/index.js';

const mongodb = new mongo.MongoClient(process.env.MONGODB_URL);
const collection = (service, name) => mongodb.db(`${duelog.namespace}_${service}`).collection(name);
let duelog, api, opsUrl, winner, loser;

beforeAll(async () => {
  const port = await freePort();
  opsUrl = `http://127.0.0.1:${port}`;
  duelog = await startDuelog({ env: { DUELOG_OPS_PORT: String(port) } });
  api = connect(duelog);
  [winner, loser] = await api.players(2);
  await api.play(winner, loser);
});
afterAll(async () => {
  await duelog?.stop();
  await mongodb.close();
});

const metrics = async () => (await (await fetch(`${opsUrl}/metrics`)).text()).split('\n');
const untilMetric = (line) => waitUntil(line, WAIT_TIMEOUT_MS, async () => (await metrics()).includes(line));

test('metrics count requests, calls and events, and time them', async () => {
  expect(await metrics()).toEqual(
    expect.arrayContaining([
      'duelog_http_request_duration_seconds_count{method="POST",route="/api/players",status="201"} 2',
      'duelog_call_duration_seconds_count{call="battles.report",outcome="ok"} 1',
      'duelog_events_total{service="battles",type="MatchEnded"} 1',
      'duelog_applied_position{service="ranking",source="battles"} 2',
      'duelog_lag_commits{service="ranking",source="battles"} 0',
      'duelog_service_healthy{service="ranking"} 1',
    ]),
  );
});

test('a stop is clean, and the log says when each service started and stopped', async () => {
  expect(await duelog.process().end('SIGTERM')).toBe(0);

  const entries = duelog
    .output()
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));
  const stopped = entries.filter(({ msg }) => msg === 'Stopped').map(({ service }) => service);
  expect(entries.filter(({ msg }) => msg === 'Started')).toHaveLength(6);
  expect([stopped[0], stopped.length]).toEqual(['gateway', 6]);
  expect(entries.filter(({ level }) => level !== 'info')).toEqual([]);
});

test('data from a newer Duelog is refused in plain words, by the services and by the audit', async () => {
  await collection('battles', 'identity').updateOne({}, { $inc: { formatVersion: 1 } });
  const [start, audit] = [await runDuelog(['start'], { env: duelog.env }), await runAudit(duelog.env)];
  await collection('battles', 'identity').updateOne({}, { $inc: { formatVersion: -1 } });

  expect(start).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/written by a newer Duelog.*older backup\.\n$/),
  });
  expect(audit).toMatchObject({ code: 2, faults: [expect.stringContaining('written by a newer Duelog')] });
});

test('an upgrade that changes views, a move to Kafka and new keys all keep the data and the logins', async () => {
  for (const service of ['accounts', 'matchmaking', 'battles', 'ranking', 'tournaments'])
    await collection(service, 'checkpoints').updateOne({}, { $inc: { viewsVersion: -1 } });
  await collection('accounts', 'players.1').updateMany({}, { $rename: { nickname: 'name' } });
  const secrets = ['DUELOG_ADMIN_KEY', 'DUELOG_REFEREE_KEY', 'DUELOG_JWT_SECRET', 'DUELOG_SERVICE_SECRET'];
  const rotated = Object.fromEntries(
    secrets.map((name) => [name, `${uniqueName(name)},${duelog.env[name]}`]),
  );

  await duelog.restart({ env: { ...rotated, KAFKA_BROKERS: process.env.KAFKA_BROKERS } });

  expect(await winner.read('/me')).toMatchObject({ nickname: winner.nickname, score: 1001 });
  for (const key of rotated.DUELOG_ADMIN_KEY.split(','))
    expect(await client(duelog.url, key).read('/admin/status')).toMatchObject({ healthy: true });
  await api.play(winner, loser);
  expect(await runAudit(duelog.env)).toMatchObject({ code: 0, faults: [] });
});

test('lag counts the commits that have not even reached Kafka', async () => {
  const leases = collection('battles', 'leases');
  await leases.updateOne(
    { _id: 'relay' },
    { $set: { holder: 'a replica that hangs', until: new Date('2999-01-01') } },
  );
  await waitUntil('the relay to give way', WAIT_TIMEOUT_MS, async () => {
    const result = { game: 'classic', players: [winner.id, loser.id], result: 0 };
    return (await api.referee.post('/results', result)).status === 202;
  });

  await untilMetric('duelog_lag_commits{service="ranking",source="battles"} 1');
  await leases.deleteMany();
  await untilMetric('duelog_lag_commits{service="ranking",source="battles"} 0');
});

test('a secret that is taken off its list no longer works', async () => {
  const fresh = await api.logIn(winner.nickname);
  const newest = (name) => ({ [name]: duelog.env[name].split(',')[0] });

  await duelog.restart({ env: { ...newest('DUELOG_ADMIN_KEY'), ...newest('DUELOG_JWT_SECRET') } });

  expect(await outcomeOf(api.admin.get('/admin/status'))).toBe('401 unauthenticated');
  expect(await outcomeOf(winner.get('/me'))).toBe('401 unauthenticated');
  await bodyOf(fresh.get('/me'));
});

test("a topic that holds another store's log makes its service unready, and is named", async () => {
  await duelog.halt();
  await collection('matchmaking', 'identity').updateOne({}, { $set: { logId: 'another' } });

  duelog.restart().catch(() => undefined);

  await waitUntil('the fault to be reported', WAIT_TIMEOUT_MS, async () => {
    const response = await fetch(`${opsUrl}/health/ready`).catch(() => undefined);
    return (
      response?.status === 503 &&
      /matchmaking: .* holds another log than the database/.test(await response.text())
    );
  });
  expect(await metrics()).toContain('duelog_service_healthy{service="matchmaking"} 0');
});

test('a MONGODB_URL that cannot be used is named, and its password is not shown', async () => {
  for (const MONGODB_URL of [
    duelog.mongodbUrl.replace(/\/\/(.*@)?/, '//ada:hunter2@'),
    'mongodb://ada:hunter2@/',
  ]) {
    const { stdout, stderr } = await runDuelog(['audit'], { env: { MONGODB_URL } });
    expect(stderr).toContain('MONGODB_URL cannot be used');
    expect(stdout + stderr).not.toContain('hunter2');
  }
});
