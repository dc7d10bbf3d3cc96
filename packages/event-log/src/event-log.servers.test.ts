import { encodeMessage } from '@duelog/contracts';
import { coins, draftOf, ScratchDatabases } from '@duelog/event-store/testing';
import { waitUntil } from '@duelog/local-stack';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import kafkajs from 'kafkajs';
import { InProcessEventLog } from './in-process.event-log.js';
import { createKafka } from './kafka/kafka-client.js';
import { KafkaEventLog } from './kafka/kafka.event-log.js';
import { retry } from './retry.js';

const WAIT_MS = 90_000;
const logger = { debug() {}, warn() {} };
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

let databases;
let log;
let eventLog;
let publications;

const kafkaOptions = () => ({
  brokers: process.env.KAFKA_BROKERS.split(','),
  namespace: databases.namespace,
  logger,
});
const append = (count, target = log) =>
  Promise.all(range(1, count).map((n) => target.append(draftOf([coins('ann', n)]))));

function publish(target = log) {
  publications.push(eventLog.publish('accounts', target));
  return publications.at(-1);
}

/** Reads as a consumer does: after a break, it follows again from where it was. */
async function read(after, last) {
  const commits = [];
  const signal = AbortSignal.timeout(WAIT_MS);
  const follow = async () => {
    for await (const batch of eventLog.follow('accounts', commits.at(-1)?.position ?? after, signal)) {
      commits.push(...batch.commits);
      if (commits.at(-1)?.position >= last) return;
    }
  };
  await retry(signal, follow, () => undefined);
  return commits;
}
const positions = async (after, last) => (await read(after, last)).map(({ position }) => position);

function using(openEventLog) {
  beforeEach(async () => {
    databases = new ScratchDatabases();
    log = await databases.openLog('accounts');
    eventLog = openEventLog();
    publications = [];
  });
  afterEach(async () => {
    await Promise.all(publications.map((publication) => publication.close()));
    await eventLog.topic?.('accounts').delete();
    await eventLog.close();
    await databases.close();
  });
}

describe.each([
  ['in process', () => new InProcessEventLog()],
  ['on Kafka', () => new KafkaEventLog(kafkaOptions())],
])('the event log %s', (_name, openEventLog) => {
  using(openEventLog);

  test('delivers old commits and then new ones, once each and in order', async () => {
    await append(1_200);
    publish();
    const reading = positions(0, 1_230);
    for (let round = 0; round < 3; round++) await append(10);
    expect(await reading).toEqual(range(1, 1_230));
  });

  test('starts after any position', async () => {
    await append(20);
    publish();
    expect(await positions(17, 20)).toEqual([18, 19, 20]);
  });

  test('lets a reader arrive before the writer', async () => {
    const reading = positions(0, 2);
    publish();
    await append(2);
    expect(await reading).toEqual([1, 2]);
  });

  test('delivers a commit as it was appended', async () => {
    publish();
    const [{ keys, ...appended }] = await append(1);
    expect(await read(0, 1)).toMatchObject([appended]);
  });

  test("delivers another replica's commits", async () => {
    publish();
    await append(3, await databases.openLog('accounts'));
    expect(await positions(0, 3)).toEqual([1, 2, 3]);
  });

  test('gives the last position that it can deliver as its head', async () => {
    await publish().verified;
    expect(await eventLog.head('accounts')).toBe(0);
    await append(3);
    await positions(0, 3);
    expect(await eventLog.head('accounts')).toBe(3);
  });

  test('ends a reading when its signal aborts', async () => {
    await publish().verified;
    const stop = new AbortController();
    const batches = [];
    for await (const batch of eventLog.follow('accounts', 0, stop.signal)) {
      batches.push(batch.commits);
      stop.abort();
    }
    expect(batches).toEqual([[]]);
  });
});

describe('the relay', () => {
  using(() => new KafkaEventLog(kafkaOptions()));

  async function publishUpTo(count) {
    await append(count);
    const publication = publish();
    await positions(0, count);
    return publication;
  }

  async function sendByHand(commits) {
    const producer = createKafka(kafkaOptions()).producer({
      createPartitioner: kafkajs.Partitioners.DefaultPartitioner,
    });
    const messages = commits.map((commit) => ({
      value: encodeMessage('accounts', { logId: log.id, commit }),
    }));
    await producer.connect();
    await waitUntil('the topic', WAIT_MS, () =>
      eventLog
        .topic('accounts')
        .span()
        .then(() => producer.send({ topic: eventLog.topic('accounts').name, messages }))
        .catch(() => false),
    );
    await producer.disconnect();
  }

  test('publishes no key, fingerprint or attachment', async () => {
    await log.append(
      draftOf([coins('ann', 1)], { keys: ['nickname/ann'], fingerprint: 'print', attachment: '"log"' }),
    );
    publish();
    await positions(0, 1);
    const message = JSON.parse((await eventLog.topic('accounts').messageAt(0)).value);
    expect(Object.keys(message)).toEqual([
      'logId',
      'position',
      'at',
      'actor',
      'cause',
      'correlationId',
      'events',
    ]);
  });

  test('goes on after a restart from where Kafka stands', async () => {
    await (await publishUpTo(5)).close();
    await append(2);
    publish(await databases.openLog('accounts'));
    expect(await positions(5, 7)).toEqual([6, 7]);
    expect(await eventLog.topic('accounts').span()).toEqual({ low: 0, high: 7 });
  });

  test('keeps a change stream open only while there is another replica', async () => {
    const watch = jest.spyOn(log, 'watch');
    await publishUpTo(1);
    expect(watch).not.toHaveBeenCalled();

    const other = await databases.openLog('accounts');
    const replica = publish(other);
    const [signal] = await waitUntil('the change stream', WAIT_MS, () => watch.mock.lastCall);
    await append(1, other);
    expect(await positions(1, 2)).toEqual([2]);

    await replica.close();
    await waitUntil('the change stream to close', WAIT_MS, () => signal.aborted);
  });

  test('repeats never reach a reader, wherever it starts', async () => {
    const commits = await append(6);
    await sendByHand([...commits.slice(0, 4), ...commits.slice(1, 3)]);
    publish();
    expect(await positions(0, 6)).toEqual(range(1, 6));
    expect(await positions(4, 6)).toEqual([5, 6]);
  });

  test('refills a topic that was deleted under it', async () => {
    await publishUpTo(5);
    await eventLog.topic('accounts').delete();
    await append(1);
    expect(await positions(0, 6)).toEqual(range(1, 6));
  });

  test('recreates a topic whose positions lie too early', async () => {
    await sendByHand((await append(5)).slice(3));
    publish();
    expect(await positions(0, 5)).toEqual(range(1, 5));
  });

  test("stops, and says so, at another store's log", async () => {
    await (await publishUpTo(2)).close();
    const stranger = await databases.openLog('stranger');
    await append(3, stranger);
    const publication = publish(stranger);
    await waitUntil('the problem', WAIT_MS, () => /holds another log/.test(publication.problem()));
    expect((await eventLog.topic('accounts').span()).high).toBe(2);
  });

  test('stops, and says so, when Kafka is ahead of the store', async () => {
    await (await publishUpTo(3)).close();
    await log.connection.collection('commits').deleteOne({ _id: 3 });
    const publication = publish(await databases.openLog('accounts'));
    await waitUntil('the problem', WAIT_MS, () => /is ahead of/.test(publication.problem()));
    expect(publication.problem()).toContain('Keep the topic');
    expect((await eventLog.topic('accounts').span()).high).toBe(3);
  });
});
