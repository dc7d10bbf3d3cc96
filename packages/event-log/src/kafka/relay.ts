import { messageOf, pause, retryForever } from '@duelog/async';
import { decodeMessage, encodeMessage, type PublishedCommit } from '@duelog/contracts';
import type { CommitLog } from '@duelog/event-store';
import kafkajs, { type Kafka, type KafkaJSProtocolError, type Producer } from 'kafkajs';
import type { Logger, Publication } from '../event-log.js';
import { Lease } from '../lease.js';
import { CompressedTopic, disconnect } from './read-topic.js';
import { ReplicaWatch } from './replica-watch.js';
import type { Topic } from './topic.js';

const MAX_SEND_BYTES = 900 * 2 ** 10;
const MESSAGE_OVERHEAD_BYTES = 32;
const IDLE_CHECK_MS = 1_000;

const LOST_COMMITS = {
  fault: 'is ahead of',
  advice: 'MongoDB has lost commits. Keep the topic, and find the newer data or restore a backup.',
};
const ANOTHER_LOG = {
  fault: 'holds another log than',
  advice:
    'Check MONGODB_URL and DUELOG_NAMESPACE. If the database is the right one, delete the topic: it refills.',
};

/**
 * Copies a service's commits to its topic. The commits are the outbox and Kafka remembers how far they have
 * gone, so the relay keeps no state, and refills a topic that was emptied.
 *
 * A commit may be sent twice, which only pushes later ones on: position p never lies below offset p - 1.
 */
export class Relay implements Publication {
  readonly verified: Promise<void>;
  private markVerified: () => void = () => undefined;
  private failure: string | undefined = 'Connecting to Kafka';
  private readonly stopping = new AbortController();
  private readonly lease: Lease;
  private readonly watch: ReplicaWatch;
  private readonly running: Promise<unknown>;

  constructor(
    private readonly log: CommitLog,
    private readonly kafka: Kafka,
    private readonly topic: Topic,
    private readonly logger: Logger,
  ) {
    const { signal } = this.stopping;
    this.lease = new Lease(log.connection, 'relay');
    this.watch = new ReplicaWatch(log);
    this.verified = new Promise((resolve) => (this.markVerified = resolve));
    this.running = retryForever(
      signal,
      () => this.run(signal),
      (error) => this.report(error),
    );
  }

  problem(): string | undefined {
    return this.failure;
  }

  async close(): Promise<void> {
    this.stopping.abort();
    this.watch.close();
    await disconnect({ disconnect: () => this.running.then(() => this.lease.release()) });
  }

  private async run(signal: AbortSignal): Promise<void> {
    // An idempotent kafkajs producer can lose a message and report success. A plain one can only repeat it.
    const producer = this.kafka.producer({
      allowAutoTopicCreation: false,
      createPartitioner: kafkajs.Partitioners.DefaultPartitioner,
    });
    try {
      let published: number | undefined = await this.lastPublished();
      await this.correctSettings();
      await producer.connect();
      this.failure = undefined;
      this.markVerified();
      while (!signal.aborted) {
        const isHolder = await this.lease.hold();
        if (this.lease.isContested && !signal.aborted) this.watch.open();
        else this.watch.close();
        if (isHolder) {
          published = await this.relayAfter(published ?? (await this.lastPublished()), producer, signal);
        } else {
          published = undefined;
          await pause(IDLE_CHECK_MS / 2, signal);
        }
      }
    } finally {
      await disconnect(producer);
    }
  }

  /** Sends the next commits, if any come soon. Gives the last position that Kafka then holds. */
  private async relayAfter(published: number, producer: Producer, signal: AbortSignal): Promise<number> {
    if (!(await this.log.head.reaches(published + 1, IDLE_CHECK_MS, signal))) {
      if (signal.aborted) return published;
      const [{ high }] = await Promise.all([this.topic.span(), this.log.refreshHead()]);
      return high < published ? this.lastPublished() : published;
    }
    const messages = this.fillOneSend(await this.log.readStored(published));
    const [receipt] = await producer.send({ topic: this.topic.name, acks: -1, messages });
    if (Number(receipt?.baseOffset) < published) return this.startOver();
    return published + messages.length;
  }

  private fillOneSend(commits: PublishedCommit[]): { value: Buffer; partition: 0 }[] {
    const messages: { value: Buffer; partition: 0 }[] = [];
    let bytes = 0;
    for (const commit of commits) {
      const value = Buffer.from(encodeMessage(this.log.name, { logId: this.log.id, commit }));
      bytes += value.length + MESSAGE_OVERHEAD_BYTES;
      if (bytes > MAX_SEND_BYTES && messages.length > 0) break;
      messages.push({ value, partition: 0 });
    }
    return messages;
  }

  /** Finds where Kafka stands, and makes sure that what it holds came from this store. */
  private async lastPublished(): Promise<number> {
    const { low, high } = await this.topic.span();
    if (high === 0) return 0;
    if (low === high) return this.startOver();
    const message = await this.topic.messageAt(high - 1).catch((error: unknown) => {
      if (error instanceof CompressedTopic) return this.startOver('was compressed by the broker');
      throw error;
    });
    const { logId, commit } = decodeMessage(this.log.name, String(message.value), []);
    await this.log.refreshHead();
    const [ours] = await this.log.readStored(commit.position - 1, 1);
    if (logId !== this.log.id || ours?.at !== commit.at || ours.correlationId !== commit.correlationId) {
      const { fault, advice } = logId === this.log.id ? LOST_COMMITS : ANOTHER_LOG;
      throw new Error(
        `The topic ${this.topic.name} ${fault} the database ${this.log.connection.name}, so nothing is published. ${advice}`,
      );
    }
    return low > 0 || Number(message.offset) < commit.position - 1 ? this.startOver() : commit.position;
  }

  /** A Kafka user may lack the right to this, and the broker's own settings usually do. */
  private async correctSettings(): Promise<void> {
    await this.topic.correctSettings().catch((error: unknown) => {
      if (!isRefused(error)) throw error;
      this.logger.warn(
        { source: this.log.name },
        `Cannot correct the settings of ${this.topic.name}: ${messageOf(error)}. Set those in docs/deployment.md.`,
      );
    });
  }

  /** Consumers could not read the topic, or not seek by position. MongoDB still has every commit. */
  private async startOver(fault = 'had lost messages'): Promise<never> {
    await this.topic.delete();
    throw new Error(`The topic ${this.topic.name} ${fault}, and is being refilled.`);
  }

  private report(error: unknown): void {
    const failure = `Cannot publish to Kafka: ${messageOf(error)}`;
    if (failure !== this.failure) this.logger.warn({ source: this.log.name }, failure);
    this.failure = failure;
  }
}

/** True if the broker said no, and would again. */
function isRefused(error: unknown): boolean {
  const { name, retriable } = error as Partial<KafkaJSProtocolError>;
  return name === 'KafkaJSProtocolError' && !retriable;
}
