import { randomUUID } from 'node:crypto';
import { Watermark } from '@duelog/async';
import { MAX_COMMITS_PER_READ } from '@duelog/event-store';
import type { Kafka, KafkaMessage } from 'kafkajs';
import pTimeout from 'p-timeout';

const MAX_UNREAD_MESSAGES = 2 * MAX_COMMITS_PER_READ;
/** A message ends the wait at once. But after a change of leader, kafkajs can sleep this long before it fetches. */
const FETCH_WAIT_MS = 1_000;
const WAKE_MS = 1_000;
const DISCONNECT_TIMEOUT_MS = 2_000;

/** The broker has stored messages in a codec that kafkajs lacks. */
export class CompressedTopic extends Error {
  constructor(topic: string, cause: Error) {
    super(
      `The topic ${topic} cannot be read: ${cause.message}. ` +
        'Delete it, and Duelog refills it with compression.type=producer.',
    );
  }
}

/**
 * The messages of a one-partition topic from an offset on, in batches; the first batch is empty.
 *
 * Each reading has a consumer group to itself and commits no offset. Positions live in MongoDB, beside the
 * views that they describe, so a replica that takes over has no rebalance to wait for.
 */
export async function* readTopic(
  kafka: Kafka,
  topic: string,
  offset: number,
  signal: AbortSignal,
): AsyncGenerator<KafkaMessage[]> {
  const consumer = kafka.consumer({
    groupId: `${topic}.${randomUUID()}`,
    allowAutoTopicCreation: false,
    maxWaitTimeInMs: FETCH_WAIT_MS,
    retry: { restartOnFailure: () => Promise.resolve(false) },
  });
  const unread: KafkaMessage[] = [];
  const received = new Watermark();
  const handedOn = new Watermark();
  const ended = new AbortController();
  const end = () => ended.abort();
  let crash: Error | undefined;

  if (signal.aborted) return;
  signal.addEventListener('abort', end);
  consumer.on(consumer.events.GROUP_JOIN, () =>
    consumer.seek({ topic, partition: 0, offset: String(offset) }),
  );
  consumer.on(consumer.events.CRASH, ({ payload }) => {
    const { error } = payload;
    crash = /compression not implemented/.test(error.message) ? new CompressedTopic(topic, error) : error;
    end();
  });

  try {
    await consumer.connect();
    await consumer.subscribe({ topic, fromBeginning: true });
    await consumer.run({
      autoCommit: false,
      eachBatch: async (delivery) => {
        for (const message of delivery.batch.messages) unread.push(message);
        offset = Number(delivery.batch.lastOffset()) + 1;
        received.raise(received.position + delivery.batch.messages.length);
        const roomAt = received.position - MAX_UNREAD_MESSAGES;
        while (!(await handedOn.reaches(roomAt, WAKE_MS, ended.signal)) && !ended.signal.aborted) {
          await delivery.heartbeat();
        }
      },
    });
    if (!ended.signal.aborted) yield [];
    while (!ended.signal.aborted) {
      if (!(await received.reaches(handedOn.position + 1, WAKE_MS, ended.signal))) continue;
      const messages = unread.splice(0, MAX_COMMITS_PER_READ);
      handedOn.raise(handedOn.position + messages.length);
      yield messages;
    }
    if (crash) throw crash;
  } finally {
    signal.removeEventListener('abort', end);
    end();
    // Leaving politely waits out the fetch in flight, which no reader needs to see.
    void disconnect(consumer);
  }
}

/** Gives up on a broker that does not answer. */
export async function disconnect(client: { disconnect(): Promise<void> }): Promise<void> {
  await pTimeout(client.disconnect(), { milliseconds: DISCONNECT_TIMEOUT_MS }).catch(() => undefined);
}
