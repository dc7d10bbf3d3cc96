import { encodeMessage } from '@duelog/contracts';
import { coins, draftOf } from '@duelog/event-store/testing';
import { waitUntil } from '@duelog/local-stack';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import kafkajs from 'kafkajs';
import {
  append,
  databases,
  log,
  positions,
  publish,
  range,
  using,
  WAIT_MS,
} from '../testing/event-log-suite.js';
import { createKafka } from './kafka-client.js';
import { KafkaEventLog } from './kafka.event-log.js';

const options = { brokers: process.env.KAFKA_BROKERS.split(','), logger: { debug() {}, warn() {} } };
const kafka = createKafka({ ...options, namespace: 'test' });
const admin = kafka.admin();
const topic = () => `${databases.namespace}.accounts`;

using(() => new KafkaEventLog({ ...options, namespace: databases.namespace }));
beforeAll(() => admin.connect());
afterAll(() => admin.disconnect());

/** A topic's own settings have the effect of a broker's, and spare the tests that share the broker. */
async function givenTopic(settings, commits) {
  const configEntries = Object.entries(settings).map(([name, value]) => ({ name, value }));
  await admin.createTopics({ waitForLeaders: false, topics: [{ topic: topic(), configEntries }] });
  const messages = commits.map((commit) => ({ value: encodeMessage('accounts', { logId: log.id, commit }) }));
  const producer = kafka.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner });
  await producer.connect();
  await waitUntil('the topic', WAIT_MS, () => producer.send({ topic: topic(), messages }).catch(() => false));
  await producer.disconnect();
}

async function ownSettings() {
  const resources = [{ type: kafkajs.ConfigResourceTypes.TOPIC, name: topic() }];
  const [{ configEntries }] = (await admin.describeConfigs({ resources })).resources;
  const own = configEntries.filter(({ configSource }) => configSource === kafkajs.ConfigSource.TOPIC_CONFIG);
  return Object.fromEntries(own.map(({ configName, configValue }) => [configName, configValue]));
}

test('a new topic leaves neither compression nor the size of a message to the broker', async () => {
  await append(1);
  publish();
  await positions(0, 1);
  expect(await ownSettings()).toMatchObject({
    'compression.type': 'producer',
    'max.message.bytes': '2097152',
  });
});

test("an existing topic is corrected, and keeps the operator's other settings", async () => {
  await givenTopic({ 'max.message.bytes': '1000', 'segment.ms': '86400000' }, await append(1));
  await log.append(draftOf(range(1, 100).map((cents) => coins('ann', cents))));
  publish();
  expect(await positions(0, 2)).toEqual([1, 2]);
  expect(await ownSettings()).toMatchObject({ 'retention.ms': '-1', 'segment.ms': '86400000' });
});

test('a topic that the broker has compressed is refilled', async () => {
  await givenTopic({ 'compression.type': 'lz4' }, await append(3));
  publish();
  expect(await positions(0, 3)).toEqual([1, 2, 3]);
});
