// MongoDB is told to want more free disk than any machine has, which fills nothing.
import { freePort, startMongoDb } from '@duelog/local-stack';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { mongo } from 'mongoose';
import { connect } from '../support/api.js';
import { removeFolder, runDuelog, startDuelog } from '../support/index.js';
import { serverFolder } from '../support/server-folder.js';

const MOST_MB = 8 * 2 ** 20;
const CAUSE = /available disk space of \d+ bytes is less than required/;

const folder = serverFolder();
let mongodb, client, duelog, api, DUELOG_OPS_PORT;

const demandFree = (megabytes) =>
  client.db('admin').command({ setParameter: 1, indexBuildMinAvailableDiskSpaceMB: megabytes });

beforeAll(async () => {
  mongodb = await startMongoDb({ folder });
  client = new mongo.MongoClient(mongodb.url);
  DUELOG_OPS_PORT = String(await freePort());
  duelog = await startDuelog({ env: { MONGODB_URL: mongodb.url, DUELOG_OPS_PORT } });
  api = connect(duelog);
  await api.record(...(await api.members(2)));
});
afterAll(async () => {
  await duelog?.stop();
  await client?.close();
  await mongodb?.kill();
  removeFolder(folder);
});

test.each(['ranking', 'battles'])(
  'a rebuild of %s that lacks disk shows in the status and the metrics with its cause, and ends when there is room',
  async (service) => {
    const problemsIn = ({ services }) => services.find((each) => each.service === service).problems;
    await demandFree(MOST_MB);
    await api.admin.post('/admin/rebuilds', { service });

    const status = await api.admin.readUntil('/admin/status', (body) => CAUSE.test(problemsIn(body).join()));
    expect(status.healthy).toBe(false);
    const metrics = await (await fetch(`http://127.0.0.1:${DUELOG_OPS_PORT}/metrics`)).text();
    expect(metrics).toMatch(
      new RegExp(`^duelog_service_problem\\{service="${service}",.*${CAUSE.source}.* 1$`, 'm'),
    );

    await demandFree(0);
    await api.admin.readUntil('/admin/status', ({ healthy }) => healthy);
    expect(await api.anyone.readAll('/matches')).toHaveLength(1);
  },
);

test('a first start that lacks disk says so in two lines', async () => {
  await demandFree(MOST_MB);
  const env = {
    ...duelog.env,
    DUELOG_NAMESPACE: 'first',
    DUELOG_DATA_DIR: undefined,
    DUELOG_OPS_PORT: undefined,
    PORT: '0',
  };
  const { code, stdout, stderr } = await runDuelog(['start'], { env });
  expect(code).toBe(1);
  expect(stderr).toMatch(new RegExp(`^MongoDB refused: .*${CAUSE.source}.*\\nMake room`, 'm'));
  expect(stdout + stderr).not.toMatch(/\s at .*:\d+:\d+/);
});
