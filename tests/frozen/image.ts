// An image is all that a data folder's servers hold: logs, views, checkpoints, snapshots, indexes and topics.
// Their own files would tie a sample to one version of MongoDB and of Kafka, so it lists their contents.
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import kafkajs from 'kafkajs';
import { mongo } from 'mongoose';
import { readTopic, withDatabase } from '../support/stored-data.js';

const { EJSON } = mongo.BSON;
/** Numbers keep the BSON type that they were stored with. */
const EXACT = { relaxed: false };

export async function saveImage(storage, file: string, { databases, logs }) {
  const image = { collections: [], topics: {} };
  for (const name of databases) {
    await withDatabase(storage, name, async (database) => {
      for (const collection of await database.collections()) {
        image.collections.push({
          database: name,
          name: collection.collectionName,
          options: await collection.options(),
          indexes: await collection.indexes(),
          documents: EJSON.serialize(await collection.find({}, { promoteValues: false }).toArray(), EXACT),
        });
      }
    });
  }
  for (const log of logs) image.topics[log] = await readTopic(storage, log);
  writeFileSync(file, gzipSync(JSON.stringify(image)));
}

/** Fills an empty namespace, with no help from Duelog. */
export async function loadImage(storage, file: string) {
  const { collections, topics } = JSON.parse(gunzipSync(readFileSync(file)).toString());
  for (const { database, name, options, indexes, documents } of collections) {
    await withDatabase(storage, database, async (db) => {
      const collection = await db.createCollection(name, options);
      await collection.createIndexes(indexes);
      if (documents.length > 0) await collection.insertMany(EJSON.deserialize(documents, EXACT));
    });
  }
  if (storage.kafkaBrokers) await fillTopics(storage, topics);
}

async function fillTopics({ kafkaBrokers, namespace }, topics: Record<string, string[]>) {
  const kafka = new kafkajs.Kafka({ brokers: kafkaBrokers.split(','), logLevel: kafkajs.logLevel.NOTHING });
  const admin = kafka.admin();
  const producer = kafka.producer();
  const topicMessages = Object.entries(topics).map(([log, values]) => ({
    topic: `${namespace}.${log}`,
    messages: values.map((value) => ({ value })),
  }));
  try {
    await Promise.all([admin.connect(), producer.connect()]);
    await admin.createTopics({
      topics: topicMessages.map(({ topic }) => ({ topic })),
      waitForLeaders: false,
    });
    await producer.sendBatch({ topicMessages });
  } finally {
    await Promise.all([admin.disconnect(), producer.disconnect()]);
  }
}
