import { pause } from '@duelog/async';
import { mongo } from 'mongoose';
import { type CommitDocument, type Draft, type StoredCommit, toDocument } from './commit.schema.js';
import { isDuplicateKey } from './database.js';
import { Overloaded } from './overloaded.js';

export const MAX_QUEUED_APPENDS = 10_000;
const MAX_APPENDS_PER_INSERT = 1_000;
const MAX_CONTENTION_MS = 3_000;
const CONTENTION_PAUSE_MS = 2;

/** What the appender needs of its log. */
export interface AppendTarget {
  collection: mongo.Collection<CommitDocument>;
  /** The last position known to be majority-committed. Numbering on from it can leave no gap. */
  head(): number;
  refreshHead(): Promise<number>;
  heldKeys(keys: string[]): Promise<Set<string>>;
  onAppended(commits: StoredCommit[]): void;
}

interface Append {
  draft: Draft;
  resolve(commit: StoredCommit | 'conflict'): void;
  reject(error: unknown): void;
}

/** Writes commits in the order given. Those that queue up during one insert share the next. */
export class Appender {
  private readonly queue: Append[] = [];
  private draining = false;

  constructor(private readonly log: AppendTarget) {}

  /** Gives `conflict` if another commit holds one of the keys. If it throws, the outcome is unknown. */
  append(draft: Draft): Promise<StoredCommit | 'conflict'> {
    if (this.queue.length >= MAX_QUEUED_APPENDS) throw new Overloaded('Too many writes are waiting.');
    if (!this.draining) setImmediate(() => void this.drain());
    this.draining = true;
    return new Promise((resolve, reject) => this.queue.push({ draft, resolve, reject }));
  }

  private async drain(): Promise<void> {
    while (this.queue.length > 0) {
      const batch = this.queue.splice(0, MAX_APPENDS_PER_INSERT);
      const { first, rivals } = separateRivals(batch);
      try {
        await this.insertAll(first);
        // Only now can a rival that decides again see the commit that beat it.
        for (const rival of rivals) rival.resolve('conflict');
      } catch (error) {
        // Those queued behind fail too, or they could overtake an append that is going to be retried.
        for (const append of [...batch, ...this.queue.splice(0)]) append.reject(error);
      }
    }
    this.draining = false;
  }

  private async insertAll(appends: Append[]): Promise<void> {
    const deadlineMs = Date.now() + MAX_CONTENTION_MS;
    let left = await this.insertUntilDuplicate(appends);
    while (left.length > 0) {
      if (Date.now() > deadlineMs) throw new Overloaded('Other writers keep taking the next position.');
      const headBefore = this.log.head();
      const keys = left.flatMap(({ draft }) => draft.keys);
      const [held, head] = await Promise.all([this.log.heldKeys(keys), this.log.refreshHead()]);
      const beaten = new Set(left.filter(({ draft }) => draft.keys.some((key) => held.has(key))));
      for (const append of beaten) append.resolve('conflict');
      // The commit in our way has not reached a majority yet.
      if (beaten.size === 0 && head === headBefore) await pause(CONTENTION_PAUSE_MS);
      left = await this.insertUntilDuplicate(left.filter((append) => !beaten.has(append)));
    }
  }

  /** An ordered insert stops at a taken position or key. Gives the appends from that one on. */
  private async insertUntilDuplicate(appends: Append[]): Promise<Append[]> {
    if (appends.length === 0) return [];
    const first = this.log.head() + 1;
    const documents = appends.map(({ draft }, index) => toDocument(draft, first + index));
    const inserted = await this.log.collection
      .insertMany(documents, { ordered: true, ignoreUndefined: true })
      .then(() => appends.length, insertedBeforeDuplicate);
    const commits = appends
      .slice(0, inserted)
      .map(({ draft }, index) => ({ position: first + index, ...draft }));
    this.log.onAppended(commits);
    commits.forEach((commit, index) => appends[index]?.resolve(commit));
    return appends.slice(inserted);
  }
}

function insertedBeforeDuplicate(error: unknown): number {
  const isDuplicate = error instanceof mongo.MongoBulkWriteError && isDuplicateKey(error);
  if (!isDuplicate || error.result.getWriteConcernError()) throw error;
  return error.result.insertedCount;
}

/** Of the appends that want the same key, only the first can have it. */
function separateRivals(batch: Append[]) {
  const wanted = new Set<string>();
  const first: Append[] = [];
  const rivals: Append[] = [];
  for (const append of batch) {
    if (append.draft.keys.some((key) => wanted.has(key))) {
      rivals.push(append);
    } else {
      first.push(append);
      for (const key of append.draft.keys) wanted.add(key);
    }
  }
  return { first, rivals };
}
