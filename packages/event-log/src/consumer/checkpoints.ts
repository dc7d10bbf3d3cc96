import { shared } from '@duelog/async';
import type { LogName } from '@duelog/contracts';
import { rawCollection } from '@duelog/event-store';
import { type Connection, type Model, type mongo, Schema } from 'mongoose';
import { ABANDONED_AFTER_MS, abortAbandonedTransactions } from './abandoned-transactions.js';
import { takesBulkWrites, writeTogether } from './bulk-swap.js';
import type { Touched } from './touched.js';
import type { Writes } from './view-batch.js';

export const CHECKPOINTS_COLLECTION = 'checkpoints';
const TRANSACTION_TIMEOUT_MS = 30_000;
/** One command saves round trips, but costs more for each write than a command for each view does. */
const MAX_WRITES_TOGETHER = 64;

export interface SourceCheckpoint {
  /** The views hold every commit up to here. */
  position: number;
  /** The reactions have run up to here. It is ahead of `position` only while views are rebuilt. */
  reactedTo: number;
  logId: string | null;
}

/** How far a service has read each source. One document holds them all, so one comparison guards every view. */
export interface Checkpoint {
  _id: string;
  revision: number;
  generation: number;
  /** The last generation that was set aside for a rebuild. No other can take over from the serving one. */
  reserved?: number;
  viewsVersion: number;
  sources: Partial<Record<LogName, SourceCheckpoint>>;
  touched?: Touched;
}

const checkpointSchema = new Schema<Checkpoint>(
  {
    _id: String,
    revision: Number,
    generation: Number,
    reserved: Number,
    viewsVersion: Number,
    sources: Schema.Types.Mixed,
    touched: Schema.Types.Mixed,
  },
  { collection: CHECKPOINTS_COLLECTION, versionKey: false, minimize: false },
);

export function positionIn(checkpoint: Checkpoint, source: LogName): number {
  return checkpoint.sources[source]?.position ?? 0;
}

/** The first generation that has neither served nor been reserved. */
export function nextGeneration({ generation, reserved = 0 }: Checkpoint): number {
  return Math.max(generation, reserved) + 1;
}

/** The change that starts an empty generation. No reaction runs again. */
export function rewound(checkpoint: Checkpoint): Partial<Checkpoint> {
  const atStart = Object.entries(checkpoint.sources).map(
    ([source, at]) => [source, { ...at, position: 0 }] as const,
  );
  return { generation: nextGeneration(checkpoint), sources: Object.fromEntries(atStart) };
}

export class Checkpoints {
  private readonly model: Model<Checkpoint>;
  private readonly collection: mongo.Collection<Checkpoint>;
  private writesTogether = false;

  constructor(
    private readonly connection: Connection,
    private readonly id = 'live',
    private readonly probe = takesBulkWrites,
  ) {
    this.model = connection.model(CHECKPOINTS_COLLECTION, checkpointSchema);
    this.collection = rawCollection(connection, CHECKPOINTS_COLLECTION);
  }

  /** The stored checkpoint, or a new one at the start of every log. Views of an older version start over. */
  async open(viewsVersion: number): Promise<Checkpoint> {
    let stored: Checkpoint = await this.model
      .findOneAndUpdate(
        { _id: this.id },
        { $setOnInsert: { revision: 0, generation: 1, viewsVersion, sources: {} } },
        { upsert: true, returnDocument: 'after' },
      )
      .lean()
      .orFail();
    this.writesTogether = await this.probe(this.connection, CHECKPOINTS_COLLECTION);
    while (stored.viewsVersion < viewsVersion) {
      stored = (await this.swap(stored, { ...rewound(stored), viewsVersion })) ?? (await this.read());
    }
    return stored;
  }

  async read(options?: mongo.CommandOperationOptions): Promise<Checkpoint> {
    const stored = await this.collection.findOne({ _id: this.id }, options);
    if (!stored) throw new Error(`${this.connection.name} has no checkpoint.`);
    return stored;
  }

  /** `read`, for requests: those at the same time share a query. */
  readonly latest = shared(() => this.read());

  /**
   * Compare-and-set: makes the change and the views' writes in one transaction, unless another replica has
   * moved the checkpoint since `current` was read. Then nothing is written, and it gives null.
   */
  async swap(
    current: Checkpoint,
    change: Partial<Checkpoint>,
    writes: Writes = new Map(),
  ): Promise<Checkpoint | null> {
    const next = { ...current, ...change, revision: current.revision + 1 };
    const isSmall = [...writes.values()].reduce((sum, { length }) => sum + length, 0) <= MAX_WRITES_TOGETHER;
    return this.inTransaction(async (session) => {
      const filter = { _id: this.id, revision: current.revision };
      if (isSmall && this.writesTogether) {
        // If the revision has moved on, this tries to insert a second document with the same id.
        const compare = { replaceOne: { filter: filter as mongo.Document, replacement: next, upsert: true } };
        const all: Writes = new Map([[CHECKPOINTS_COLLECTION, [compare]], ...writes]);
        return (await writeTogether(this.connection, all, session)) ? next : null;
      }
      const { matchedCount } = await this.collection.replaceOne(filter, next, { session });
      if (matchedCount === 0) return null;
      for (const [name, operations] of writes) {
        await rawCollection(this.connection, name).bulkWrite(operations, { session });
      }
      return next;
    });
  }

  /**
   * Sets a new generation aside for a rebuild, which fences any earlier one. Gives null if the views are of
   * another version.
   */
  reserve(viewsVersion: number): Promise<Checkpoint | null> {
    const reserved = { $add: [{ $max: ['$generation', '$reserved'] }, 1] };
    return this.collection.findOneAndUpdate(
      { _id: this.id, viewsVersion },
      [{ $set: { reserved, revision: { $add: ['$revision', 1] } } }],
      { returnDocument: 'after' },
    );
  }

  /**
   * Makes a reserved generation the serving one, unless a later one has been reserved. The checkpoint is
   * locked while `catchUp` brings the generation to its positions, or a rebuild could chase busy consumers
   * for ever. They wait meanwhile, and break a lock that is held too long: `catchUp` then runs again.
   */
  switchTo(generation: number, catchUp: (live: Checkpoint) => Promise<void>): Promise<boolean> {
    return this.inTransaction(async (session) => {
      const live = await this.collection.findOneAndUpdate(
        { _id: this.id, reserved: generation, generation: { $lt: generation } },
        { $set: { generation }, $inc: { revision: 1 } },
        { session },
      );
      if (live) await catchUp(live);
      return live !== null;
    });
  }

  private inTransaction<Value>(work: (session: mongo.ClientSession) => Promise<Value>): Promise<Value> {
    const startedAtMs = Date.now();
    return this.connection.getClient().withSession((session) =>
      session.withTransaction(
        async () => {
          const waitedMs = Date.now() - startedAtMs;
          if (waitedMs > TRANSACTION_TIMEOUT_MS) throw new Error('The checkpoint stays locked.');
          if (waitedMs > ABANDONED_AFTER_MS) await abortAbandonedTransactions(this.connection);
          return work(session);
        },
        { readConcern: { level: 'local' }, writeConcern: { w: 'majority' } },
      ),
    );
  }
}
