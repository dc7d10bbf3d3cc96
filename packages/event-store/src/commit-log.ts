import { batched, batchedById, Lookout, shared, Watermark } from '@duelog/async';
import type { Commit, Event, LogName, PublishedCommit } from '@duelog/contracts';
import { LRUCache } from 'lru-cache';
import type { Connection, mongo } from 'mongoose';
import { Appender } from './appender.js';
import {
  type CommitDocument,
  COMMITS_COLLECTION,
  commitSchema,
  type Draft,
  fromDocument,
  type StoredCommit,
  upcastCommit,
} from './commit.schema.js';
import { rawCollection } from './database.js';
import { openLogIdentity } from './log-identity.js';

export const MAX_COMMITS_PER_READ = 1_000;
const RECENT_COMMITS_BYTES = 16 * 2 ** 20;
const ESTIMATED_EVENT_BYTES = 1_000;
const HEAD_POLL_MS = 1_000;

/** The commit that holds a key. */
type Holder<Held extends Event> = Commit<Held> & Pick<StoredCommit, 'keys' | 'fingerprint'>;

/** One ordered log in MongoDB. The connection must read and write at `majority`. */
export class CommitLog<Held extends Event = Event> {
  /** The last position that this process knows of. Another replica may have gone further. */
  readonly head = new Watermark();

  /** Readers follow close behind the writer, so most reads end here. */
  private readonly recent = new LRUCache<number, StoredCommit>({
    maxSize: RECENT_COMMITS_BYTES,
    sizeCalculation: ({ events, attachment }) =>
      (events.length + 1) * ESTIMATED_EVENT_BYTES + (attachment?.length ?? 0),
  });

  private readonly appender: Appender;

  private constructor(
    readonly name: LogName,
    readonly id: string,
    readonly connection: Connection,
    private readonly collection: mongo.Collection<CommitDocument>,
    private readonly lookout: Lookout,
  ) {
    this.appender = new Appender({
      collection,
      head: () => this.head.position,
      refreshHead: () => this.refreshHead(),
      heldKeys: async (keys) => {
        const holders = await collection.find({ keys: { $in: keys } }, { projection: { keys: 1 } }).toArray();
        return new Set(holders.flatMap((holder) => holder.keys ?? []));
      },
      onAppended: (commits) => {
        for (const commit of commits) this.recent.set(commit.position, commit);
        this.head.raise(commits.at(-1)?.position ?? 0);
      },
    });
  }

  static async open<Held extends Event>(
    name: LogName,
    connection: Connection,
    lookout = new Lookout(),
  ): Promise<CommitLog<Held>> {
    const id = await openLogIdentity(connection);
    await connection.model(COMMITS_COLLECTION, commitSchema).createIndexes();
    // The schema declares the fields and the index. The driver moves the documents: hydrating costs more.
    const collection = rawCollection<CommitDocument>(connection, COMMITS_COLLECTION);
    const log = new CommitLog<Held>(name, id, connection, collection, lookout);
    await log.refreshHead();
    return log;
  }

  append(draft: Draft): Promise<StoredCommit | 'conflict'> {
    // An append that fails may have been stored all the same.
    this.lookout.stir();
    return this.appender.append(draft);
  }

  /** Learns what other replicas have appended. */
  readonly refreshHead = shared(async () => {
    const last = await this.collection.findOne({}, { sort: { _id: -1 }, projection: { _id: 1 } });
    this.head.raise(last?._id ?? 0);
    return this.head.position;
  });

  /** Up to `limit` commits after a position, in order, as far as the known head. */
  async read(after: number, limit?: number, wanted?: readonly string[]): Promise<Commit<Held>[]> {
    return (await this.readStored(after, limit)).map((commit) => this.upcast(commit, wanted));
  }

  /** `read`, with each event in the version that it was written in. */
  async readStored(after: number, limit = MAX_COMMITS_PER_READ): Promise<PublishedCommit[]> {
    const last = Math.min(after + limit, this.head.position);
    const commits: PublishedCommit[] = [];
    for (let position = after + 1; position <= last; position++) {
      const commit = this.recent.peek(position);
      if (!commit) break;
      commits.push(commit);
    }
    if (commits.length > 0 || last <= after) return commits;
    const documents = await this.collection
      .find({ _id: { $gt: after, $lte: last } }, { projection: { keys: 0, fingerprint: 0, attachment: 0 } })
      .sort({ _id: 1 })
      .batchSize(limit + 1)
      .toArray();
    if (documents.length !== last - after) {
      throw new Error(`The log in ${this.connection.name} has a gap between ${after} and ${last}.`);
    }
    return documents.map(fromDocument);
  }

  /** Every commit after a position, in batches, and then each new one, until the signal aborts. */
  async *follow(
    after: number,
    signal: AbortSignal,
    wanted?: readonly string[],
  ): AsyncGenerator<Commit<Held>[]> {
    let ahead: Promise<Commit<Held>[]> | undefined;
    while (!signal.aborted) {
      if (await this.head.reaches(after + 1, HEAD_POLL_MS, signal)) {
        const commits = await (ahead ?? this.read(after, MAX_COMMITS_PER_READ, wanted));
        after += commits.length;
        // A backlog's next batch is read while MongoDB stores what came of this one.
        const isFarBehind = this.head.position - after >= MAX_COMMITS_PER_READ;
        ahead = isFarBehind ? this.read(after, MAX_COMMITS_PER_READ, wanted) : undefined;
        // Its failure counts only if it is wanted.
        ahead?.catch(() => undefined);
        yield commits;
      } else if (!signal.aborted && this.lookout.isDue()) {
        await this.refreshHead();
      }
    }
  }

  /** Raises the head as soon as any replica appends, until the signal aborts or the change stream breaks. */
  async watch(signal: AbortSignal): Promise<void> {
    const changes = this.collection.watch([{ $project: { operationType: 1, documentKey: 1 } }]);
    const close = () => void changes.close();
    signal.addEventListener('abort', close);
    try {
      for await (const change of changes) {
        if (change.operationType === 'insert') this.head.raise(change.documentKey._id);
      }
    } finally {
      signal.removeEventListener('abort', close);
    }
  }

  /** The commit that holds each key, without its attachment. */
  readonly holdersOf = batched(async (groups: readonly string[][]) => {
    const documents = await this.collection
      .find({ keys: { $in: groups.flat() } }, { projection: { attachment: 0 }, batchSize: 10_000 })
      .toArray();
    const holders = new Map<string, Holder<Held>>();
    for (const commit of documents.map((document) => this.upcast(fromDocument(document)))) {
      this.head.raise(commit.position);
      for (const key of commit.keys) holders.set(key, commit);
    }
    return groups.map((keys) => keys.map((key) => holders.get(key)));
  });

  async holderOf(key: string): Promise<Holder<Held> | undefined> {
    return (await this.holdersOf([key]))[0];
  }

  /** A commit's attachment, parsed. With `stored`, it comes from MongoDB even if this process remembers it. */
  async attachmentAt(position: number, { stored = false } = {}): Promise<unknown> {
    const commit = (!stored && this.recent.peek(position)) || (await this.findAttachment(position));
    return commit?.attachment === undefined ? undefined : JSON.parse(commit.attachment);
  }

  /** Frees a key for reuse, if the commit at this position holds it. No other edit is ever made to a commit. */
  async releaseKey(key: string, position: number): Promise<void> {
    await this.collection.updateOne({ _id: position }, { $pull: { keys: key } });
  }

  private upcast<Stored extends PublishedCommit>(commit: Stored, wanted?: readonly string[]) {
    return upcastCommit(this.name, commit, wanted) as Omit<Stored, 'events'> & { events: Held[] };
  }

  private readonly findAttachment = batchedById((positions: number[]) =>
    this.collection.find({ _id: { $in: positions } }, { projection: { attachment: 1 } }).toArray(),
  );
}
