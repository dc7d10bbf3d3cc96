import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KafkaEventLog } from '@duelog/event-log';
import { CommitLog } from '@duelog/event-store';
import { coins, draftOf, ScratchDatabases } from '@duelog/event-store/testing';
import { afterAll, expect, test } from '@jest/globals';
import { WAIT_TIMEOUT_MS } from '../support/api.js';
import { removeFolder, ROOT, temporaryFolder, waitUntil } from '../support/index.js';

const folder = temporaryFolder();
const file = join(folder, 'events.jsonl');
const databases = new ScratchDatabases();
const eventLog = new KafkaEventLog({
  brokers: process.env.KAFKA_BROKERS.split(','),
  namespace: databases.namespace,
  logger: { debug() {}, warn() {} },
});
const topic = eventLog.topic('accounts');
let consumer, publication;

afterAll(async () => {
  consumer?.kill();
  await publication?.close();
  await topic.delete();
  await eventLog.close();
  await databases.close();
  removeFolder(folder);
});

/** Does to the topic what a restore does: empties it, and fills it from a log with a new id. */
async function publishLog(database, drafts) {
  const log = await CommitLog.open('accounts', await databases.connect(database));
  for (const draft of drafts) await log.append(draft);
  await publication?.close();
  await topic.delete();
  publication = eventLog.publish(log);
  await publication.verified;
}

async function centsHandledUpTo(last) {
  const lines = () => (existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : []);
  const cents = () => lines().map((line) => JSON.parse(line).data.cents);
  await waitUntil(`the event with ${last} cents`, WAIT_TIMEOUT_MS, () => cents().includes(last));
  return cents();
}

test("the manual's consumer handles each event once, across a restore that reuses positions", async () => {
  const payments = (...amounts) =>
    amounts.map((cents) => draftOf([coins('ann', cents)], { at: new Date(cents * 1_000).toISOString() }));
  const backedUp = payments(1, 2);
  await publishLog('before', [...backedUp, ...payments(3, 4)]);
  const script = join(ROOT, 'examples/event-consumer/consumer.js');
  consumer = spawn(process.execPath, [script, topic.name, file], { stdio: 'ignore' });
  expect(await centsHandledUpTo(4)).toEqual([1, 2, 3, 4]);

  await publishLog('after', [...backedUp, ...payments(5, 6, 7)]);
  expect(await centsHandledUpTo(7)).toEqual([1, 2, 3, 4, 5, 6, 7]);
});
