import type { Commit, Event } from '@duelog/contracts';
import { LRUCache } from 'lru-cache';
import type { CommitLog } from './commit-log.js';
import { snapshotPrefix, type Snapshots } from './snapshots.js';
import { emptyStream, foldCommit, type Folded, type Stream, streamKey } from './stream.js';

export const COMMITS_PER_SNAPSHOT = 32;
const MAX_CACHED_STREAMS = 20_000;
const FIRST_COLD_WINDOW = 4;

/** Loads the streams of one kind, at a cost that does not grow with their length. */
export class StreamLoader<State, Held extends Event> {
  private readonly cache = new LRUCache<string, Folded<State>>({ max: MAX_CACHED_STREAMS });

  constructor(
    private readonly stream: Stream<State, Held>,
    private readonly log: CommitLog<Held>,
    private readonly snapshots: Snapshots,
  ) {}

  /** What this process last saw of a stream. Another replica may have added to it since. */
  cached(id: string): Folded<State> | undefined {
    return this.cache.get(id);
  }

  /** The stream as it is now, or as it was at an earlier position. */
  async load(id: string, upTo = Infinity): Promise<Folded<State>> {
    const early = (folded?: Folded<State>) => (folded && folded.position <= upTo ? folded : undefined);
    const cached = early(this.cached(id));
    const start =
      cached ?? early(await this.snapshots.find<State>(this.snapshotId(id))) ?? emptyStream(this.stream, id);
    const folded = await this.foldOn(id, start, cached ? 1 : FIRST_COLD_WINDOW, upTo);
    if (upTo === Infinity) {
      this.updateCache(id, folded);
      if (folded.version - start.version > COMMITS_PER_SNAPSHOT)
        this.snapshots.keep(this.snapshotId(id), folded);
    }
    return folded;
  }

  /** Takes note of a commit that this process has just appended. */
  appended(id: string, before: Folded<State>, commit: Commit<Held>): void {
    const after = foldCommit(this.stream, id, before, commit);
    this.updateCache(id, after);
    if (after.version % COMMITS_PER_SNAPSHOT === 0) this.snapshots.keep(this.snapshotId(id), after);
  }

  /** The keys of a stream's next commits are known in advance, so they are asked for a window at a time. */
  private async foldOn(id: string, folded: Folded<State>, window: number, upTo: number) {
    for (; folded.position < upTo; window = COMMITS_PER_SNAPSHOT) {
      const next = folded.version + 1;
      const keys = Array.from({ length: window }, (_, index) =>
        streamKey(this.stream.name, id, next + index),
      );
      for (const commit of await this.log.holdersOf(keys)) {
        if (!commit || commit.position > upTo) return folded;
        folded = foldCommit(this.stream, id, folded, commit);
      }
    }
    return folded;
  }

  private updateCache(id: string, folded: Folded<State>): void {
    if (folded.version >= (this.cache.peek(id)?.version ?? 0)) this.cache.set(id, folded);
  }

  private snapshotId(id: string): string {
    return snapshotPrefix(this.stream) + id;
  }
}
