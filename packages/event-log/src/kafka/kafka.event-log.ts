import { pause } from '@duelog/async';
import { type Commit, decodeMessage, isAddOnLog, type LogName } from '@duelog/contracts';
import type { CommitLog } from '@duelog/event-store';
import type { Kafka } from 'kafkajs';
import type { Batch, EventLog, Publication } from '../event-log.js';
import { createKafka, type KafkaOptions } from './kafka-client.js';
import { readTopic } from './read-topic.js';
import { Relay } from './relay.js';
import { Topic } from './topic.js';

const ABSENT_TOPIC_PAUSE_MS = 1_000;

/** For services in separate processes: each log is relayed to a topic, which the others read. */
export class KafkaEventLog implements EventLog {
  private readonly kafka: Kafka;
  private readonly topics = new Map<LogName, Topic>();

  constructor(private readonly options: KafkaOptions) {
    this.kafka = createKafka(options);
  }

  topic(source: LogName): Topic {
    const topic = this.topics.get(source) ?? new Topic(this.kafka, `${this.options.namespace}.${source}`);
    this.topics.set(source, topic);
    return topic;
  }

  publish(log: CommitLog): Publication {
    return new Relay(log, this.kafka, this.topic(log.name), this.options.logger);
  }

  async *follow(
    source: LogName,
    after: number,
    signal: AbortSignal,
    wanted?: readonly string[],
  ): AsyncGenerator<Batch> {
    const topic = this.topic(source);
    const { name } = topic;
    // An add-on that has never run has no topic. Its log is empty, and that is no fault of its readers.
    while (after === 0 && isAddOnLog(source) && !signal.aborted && !(await topic.exists())) {
      yield { logId: null, commits: [] };
      await pause(ABSENT_TOPIC_PAUSE_MS, signal);
    }
    // Position p never lies below offset p - 1, so the next position is at offset `after` or later.
    for await (const messages of readTopic(this.kafka, name, after, signal)) {
      const commits: Commit[] = [];
      let logId: string | null = null;
      try {
        for (const { value } of messages) {
          const message = decodeMessage(source, String(value), wanted);
          const { position } = message.commit;
          logId = message.logId;
          if (position <= after) continue;
          if (position > after + 1) throw new Error(`${name} jumps from position ${after} to ${position}.`);
          commits.push(message.commit);
          after = position;
        }
      } catch (error) {
        // The commits before the fault are good, and the next try then starts at the fault itself.
        if (commits.length > 0) yield { logId, commits };
        throw error;
      }
      yield { logId, commits };
    }
  }

  async head(source: LogName): Promise<number> {
    const topic = this.topic(source);
    const { low, high } = await topic.span();
    if (high === low) return 0;
    const { value } = await topic.messageAt(high - 1);
    return decodeMessage(source, String(value), []).commit.position;
  }

  async close(): Promise<void> {
    await Promise.all([...this.topics.values()].map((topic) => topic.close()));
  }
}
