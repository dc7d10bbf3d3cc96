// What a stack has written, read behind its back.
import kafkajs from 'kafkajs';
import { mongo } from 'mongoose';
import { DATABASES, LOGS } from '@duelog/contracts';
import { waitUntil } from '@duelog/local-stack';
import { uniqueName, WAIT_TIMEOUT_MS } from './api.js';

type Storage = { mongodbUrl: string; namespace: string; kafkaBrokers?: string };

export { LOGS };

export async function withDatabase<Result>(
  { mongodbUrl, namespace }: Storage,
  service: string,
  use: (database: mongo.Db) => Promise<Result>,
) {
  const client = new mongo.MongoClient(mongodbUrl);
  return use(client.db(`${namespace}_${service}`)).finally(() => client.close());
}

/** The text of every message that one log's topic holds now. */
export async function readTopic({ kafkaBrokers, namespace }: Storage, log: string) {
  const topic = `${namespace}.${log}`;
  const kafka = new kafkajs.Kafka({ brokers: kafkaBrokers.split(','), logLevel: kafkajs.logLevel.NOTHING });
  const admin = kafka.admin();
  const consumer = kafka.consumer({ groupId: uniqueName('reader'), maxWaitTimeInMs: 100 });
  const messages: string[] = [];
  try {
    const [{ high }] = await admin.connect().then(() => admin.fetchTopicOffsets(topic));
    await consumer.connect();
    await consumer.subscribe({ topic, fromBeginning: true });
    await consumer.run({
      autoCommit: false,
      eachBatch: async ({ batch }) => void messages.push(...batch.messages.map(({ value }) => `${value}`)),
    });
    await waitUntil(`the end of ${topic}`, WAIT_TIMEOUT_MS, () => messages.length >= Number(high));
    return messages;
  } finally {
    await Promise.all([admin.disconnect(), consumer.disconnect()]);
  }
}

/** The collections, and on Kafka the topics, that hold any of these texts in any letter case. */
export async function placesHolding(storage: Storage, texts: string[]) {
  const places: string[] = [];
  const search = (place: string, content: unknown) => {
    const stored = JSON.stringify(content).toLowerCase();
    if (texts.some((text) => stored.includes(text.toLowerCase()))) places.push(place);
  };
  for (const service of DATABASES) {
    await withDatabase(storage, service, async (database) => {
      for (const collection of await database.collections()) {
        search(`${service}.${collection.collectionName}`, await documentsOf(collection));
      }
    });
  }
  if (storage.kafkaBrokers) {
    await Promise.all(LOGS.map(async (log) => search(`topic ${log}`, await readTopic(storage, log))));
  }
  return places;
}

const QUERY_PLAN_KILLED = 175;

/** Another test's rebuild may drop a collection while it is being read. */
const documentsOf = (collection: mongo.Collection) =>
  collection
    .find()
    .toArray()
    .catch((error) => (error.code === QUERY_PLAN_KILLED ? [] : Promise.reject(error)));
