// Appends each event of one of Duelog's topics to a file, once.
// Usage: KAFKA_BROKERS=host:port node consumer.js duelog.battles events.jsonl
import { randomUUID } from 'node:crypto';
import { appendFileSync, readFileSync } from 'node:fs';
import { CloudEvent } from 'cloudevents';
import kafkajs from 'kafkajs';

const [topic, file] = process.argv.slice(2);

// Keep the ids with the work that they stand for, in one write. Here, that is the file itself.
const lines = readFileSync(file, { encoding: 'utf8', flag: 'a+' }).split('\n').filter(Boolean);
const handled = new Set(lines.map((line) => JSON.parse(line).id));

function handle(event) {
  appendFileSync(file, `${event.toString()}\n`);
}

const kafka = new kafkajs.Kafka({ brokers: process.env.KAFKA_BROKERS.split(',') });
const consumer = kafka.consumer({
  groupId: `example-${randomUUID()}`,
  allowAutoTopicCreation: false,
  maxWaitTimeInMs: 1_000,
});
let followedLog;

await consumer.connect();
await consumer.subscribe({ topic, fromBeginning: true });
await consumer.run({
  autoCommit: false,
  async eachMessage({ partition, message }) {
    const { logId, events } = JSON.parse(message.value.toString());
    const isAnotherLog = logId !== followedLog;
    followedLog = logId;
    // After a restore, new events lie at offsets that have been read before.
    if (isAnotherLog && message.offset !== '0') return consumer.seek({ topic, partition, offset: '0' });

    for (const event of events.map((attributes) => new CloudEvent(attributes))) {
      if (handled.has(event.id)) continue;
      handle(event);
      handled.add(event.id);
    }
  },
});
