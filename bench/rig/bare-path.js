import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { waitUntil } from '@duelog/local-stack';
import { nextEvent } from './next-event.js';
import { createKafka } from './product.js';

const TOPIC = 'bare';
const TIMEOUT_MS = 60_000;
const PAYLOAD = 'x'.repeat(1_000);

/** MatchStarted, MatchEnded and the winner's WalletChanged: each is written, and then travels to its reader. */
export const HOPS = 3;
/** The last reader writes its checkpoint. The other checkpoints and views could overlap with the hops. */
export const WRITES = HOPS + 1;

/** What no implementation of a settled battle on Kafka can avoid, with no logic in between. */
export async function openBarePath(rig, { brokers }) {
  const documents = (await rig.database(rig.newNamespace(), 'bare')).collection('writes');
  const kafka = createKafka({ brokers: [brokers], namespace: TOPIC, logger: { debug() {} } });
  const [admin, producer] = [kafka.admin(), kafka.producer()];
  for (const client of [admin, producer]) {
    await client.connect();
    rig.atEnd(() => client.disconnect());
  }
  await admin.createTopics({ topics: [{ topic: TOPIC, numPartitions: 1 }], waitForLeaders: false });
  await waitUntil('the topic', TIMEOUT_MS, () => admin.fetchTopicOffsets(TOPIC).catch(() => false));

  const arrivals = new EventEmitter();
  const done = { walks: 0, hops: 0 };
  const onMessage = async () => void arrivals.emit('message', ++done.hops);
  await waitUntil("the bare path's consumer", TIMEOUT_MS, () => tryToConsume(rig, kafka, onMessage));

  const write = () => documents.insertOne({ payload: PAYLOAD });
  function hop() {
    const arrival = nextEvent(arrivals, 'message', 'a hop of the bare path', TIMEOUT_MS);
    return Promise.all([arrival, producer.send({ topic: TOPIC, acks: -1, messages: [{ value: PAYLOAD }] })]);
  }

  return {
    async walk() {
      for (let step = 0; step < HOPS; step++) await write().then(hop);
      await write();
      done.walks++;
    },
    async check() {
      assert.equal(await documents.countDocuments(), done.walks * WRITES);
      assert.equal(done.hops, done.walks * HOPS);
    },
  };
}

/**
 * Says whether a new consumer has joined its group. A new broker has no group coordinator at first, and a
 * kafkajs consumer that finds none stops for good, although its `run` resolves.
 */
async function tryToConsume(rig, kafka, eachMessage) {
  const consumer = kafka.consumer({
    groupId: randomUUID(),
    maxWaitTimeInMs: 500,
    retry: { restartOnFailure: async () => false },
  });
  let hasJoined = false;
  consumer.on(consumer.events.GROUP_JOIN, () => (hasJoined = true));
  rig.atEnd(() => consumer.disconnect());
  await consumer.connect();
  await consumer.subscribe({ topic: TOPIC, fromBeginning: true });
  await consumer.run({ autoCommit: false, eachMessage });
  return hasJoined;
}
