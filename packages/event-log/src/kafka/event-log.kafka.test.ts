import { encodeMessage } from '@duelog/contracts';
import { CommitLog } from '@duelog/event-store';
import { coins, draftOf } from '@duelog/event-store/testing';
import { waitUntil } from '@duelog/local-stack';
import { describe, expect, jest, test } from '@jest/globals';
import kafkajs from 'kafkajs';
import {
  append,
  databases,
  eventLog,
  log,
  positions,
  publish,
  range,
  testEventLog,
  using,
  WAIT_MS,
} from '../testing/event-log-suite.js';
import { createKafka } from './kafka-client.js';
import { KafkaEventLog } from './kafka.event-log.js';

const kafkaOptions = () => ({
  brokers: process.env.KAFKA_BROKERS.split(','),
  namespace: databases.namespace,
  logger: { debug() {}, warn() {} },
});

describe('the event log on Kafka', () => testEventLog(() => new KafkaEventLog(kafkaOptions())));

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
    const stranger = await CommitLog.open('accounts', await databases.connect('stranger'));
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
