import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import kafkajs from 'kafkajs';
import { startKafka } from './kafka.server.js';

const folder = mkdtempSync(join(tmpdir(), 'duelog-test-é '));
let kafka;

afterAll(async () => {
  await kafka?.kill();
  rmSync(folder, { recursive: true });
});

async function asAdmin(use) {
  const admin = new kafkajs.Kafka({ brokers: [kafka.brokers], logLevel: kafkajs.logLevel.NOTHING }).admin();
  await admin.connect();
  return use(admin).finally(() => admin.disconnect());
}

test('topics survive a kill and a move to other ports, until the broker is emptied', async () => {
  kafka = await startKafka({ folder });
  await asAdmin((admin) => admin.createTopics({ topics: [{ topic: 'kept' }], waitForLeaders: false }));
  await kafka.kill();

  kafka = await startKafka({ folder });
  expect(await asAdmin((admin) => admin.listTopics())).toEqual(['kept']);

  await kafka.empty();
  expect(await asAdmin((admin) => admin.listTopics())).toEqual([]);
});
