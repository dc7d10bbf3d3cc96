import { randomBytes } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { DATABASES } from '@duelog/contracts';
import { connectDatabase, FORMAT_VERSION } from '@duelog/event-store';
import { openDatabases } from '@duelog/service-kit';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { restore } from './restore.js';

const { MONGODB_URL } = process.env;
const EMPTY_BACKUP = { header: { formatVersion: FORMAT_VERSION, reactedTo: {} }, rows: () => [] };
let databases;

beforeAll(async () => {
  databases = await openDatabases({ MONGODB_URL, DUELOG_NAMESPACE: `test${randomBytes(6).toString('hex')}` });
});
afterAll(async () => {
  for (const name of DATABASES) await databases[name].dropDatabase();
  await databases.close();
});

test("a restore waits for a service's last connection to end, before it changes anything", async () => {
  const leftover = await connectDatabase(MONGODB_URL, databases.accounts.name);
  const steps = [];
  const ending = delay(300).then(() => (steps.push('ending'), leftover.close()));

  await restore(databases, EMPTY_BACKUP, { emptyKafka: () => steps.push('restoring') });

  await ending;
  expect(steps).toEqual(['ending', 'restoring']);
});
