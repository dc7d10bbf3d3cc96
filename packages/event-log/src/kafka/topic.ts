import type { Admin, Kafka, KafkaMessage } from 'kafkajs';
import { disconnect, readTopic } from './read-topic.js';

const READ_TIMEOUT_MS = 30_000;
const BROKERS_DEFAULT = -1;

/** One source's topic: a single partition that keeps everything. */
export class Topic {
  private readonly admin: Admin;

  constructor(
    private readonly kafka: Kafka,
    readonly name: string,
  ) {
    this.admin = kafka.admin();
  }

  /** The first offset held and the next to be written. Creates the topic if there is none. */
  async span(): Promise<{ low: number; high: number }> {
    await this.admin.connect();
    if (!(await this.admin.listTopics()).includes(this.name)) await this.create();
    const [partition, ...others] = await this.admin.fetchTopicOffsets(this.name);
    if (!partition || others.length > 0) {
      throw new Error(
        `The topic ${this.name} must have one partition. Delete it, and Duelog makes it again.`,
      );
    }
    return { low: Number(partition.low), high: Number(partition.high) };
  }

  async messageAt(offset: number): Promise<KafkaMessage> {
    for await (const [message] of readTopic(
      this.kafka,
      this.name,
      offset,
      AbortSignal.timeout(READ_TIMEOUT_MS),
    )) {
      if (message) return message;
    }
    throw new Error(`Kafka did not deliver offset ${offset} of ${this.name} in time.`);
  }

  async delete(): Promise<void> {
    await this.admin.connect();
    if ((await this.admin.listTopics()).includes(this.name))
      await this.admin.deleteTopics({ topics: [this.name] });
  }

  close(): Promise<void> {
    return disconnect(this.admin);
  }

  private async create(): Promise<void> {
    await this.admin.createTopics({
      // On KRaft, kafkajs's own wait fails before the leader is known (kafkajs issue 1563). Callers retry.
      waitForLeaders: false,
      topics: [
        {
          topic: this.name,
          numPartitions: 1,
          replicationFactor: BROKERS_DEFAULT,
          configEntries: [
            { name: 'cleanup.policy', value: 'delete' },
            { name: 'retention.ms', value: '-1' },
            { name: 'retention.bytes', value: '-1' },
          ],
        },
      ],
    });
  }
}
