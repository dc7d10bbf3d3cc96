import type { Admin, Kafka, KafkaMessage } from 'kafkajs';
import { disconnect, readTopic } from './read-topic.js';
import { correctSettings, TOPIC_SETTINGS } from './topic-settings.js';

const READ_TIMEOUT_MS = 30_000;
const BROKERS_DEFAULT = -1;

/** One source's topic: a single partition that keeps everything. */
export class Topic {
  private admin?: Promise<Admin>;
  private isKnownToExist = false;

  constructor(
    private readonly kafka: Kafka,
    readonly name: string,
  ) {}

  exists(): Promise<boolean> {
    return this.withAdmin((admin) => this.isListed(admin));
  }

  /** The first offset held and the next to be written. Creates the topic if there is none. */
  span(): Promise<{ low: number; high: number }> {
    return this.withAdmin(async (admin) => {
      if (!this.isKnownToExist && !(await this.isListed(admin))) await this.create(admin);
      const [partition, ...others] = await admin.fetchTopicOffsets(this.name);
      if (!partition || others.length > 0) {
        throw new Error(
          `The topic ${this.name} must have one partition. Delete it, and Duelog makes it again.`,
        );
      }
      this.isKnownToExist = true;
      return { low: Number(partition.low), high: Number(partition.high) };
    });
  }

  /** For a topic that was made by hand or by an older release. */
  correctSettings(): Promise<void> {
    return this.withAdmin((admin) => correctSettings(admin, this.name));
  }

  read(offset: number, signal: AbortSignal): AsyncIterable<KafkaMessage[]> {
    return readTopic(this.kafka, this.name, offset, signal);
  }

  async messageAt(offset: number): Promise<KafkaMessage> {
    for await (const [message] of this.read(offset, AbortSignal.timeout(READ_TIMEOUT_MS))) {
      if (message) return message;
    }
    throw new Error(`Kafka did not deliver offset ${offset} of ${this.name} in time.`);
  }

  delete(): Promise<void> {
    return this.withAdmin(async (admin) => {
      this.isKnownToExist = false;
      if (await this.isListed(admin)) await admin.deleteTopics({ topics: [this.name] });
    });
  }

  async close(): Promise<void> {
    const admin = this.admin;
    this.admin = undefined;
    this.isKnownToExist = false;
    await admin?.then(disconnect, () => undefined);
  }

  /** A kafkajs client does not always recover from a failure, so the next call gets a new one. */
  private async withAdmin<Result>(work: (admin: Admin) => Promise<Result>): Promise<Result> {
    try {
      return await work(await (this.admin ??= this.connect()));
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  private async connect(): Promise<Admin> {
    const admin = this.kafka.admin();
    await admin.connect();
    return admin;
  }

  private async isListed(admin: Admin): Promise<boolean> {
    return (await admin.listTopics()).includes(this.name);
  }

  private async create(admin: Admin): Promise<void> {
    await admin.createTopics({
      // On KRaft, kafkajs's own wait fails before the leader is known (kafkajs issue 1563). Callers retry.
      waitForLeaders: false,
      topics: [
        {
          topic: this.name,
          numPartitions: 1,
          replicationFactor: BROKERS_DEFAULT,
          configEntries: TOPIC_SETTINGS,
        },
      ],
    });
  }
}
