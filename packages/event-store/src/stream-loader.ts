import type { Commit, Event } from '@duelog/contracts';
import { LRUCache } from 'lru-cache';
import type { CommitLog } from './commit-log.js';
import type { OwnCommits } from './own-commits.js';
import { snapshotPrefix, type Snapshots } from './snapshots.js';
import { emptyStream, foldCommit, type Folded, type Stream, streamKey } from './stream.js';

export const COMMITS_PER_SNAPSHOT = 32;
const MAX_CACHED_STREAMS = 20_000;
const FIRST_COLD_WINDOW = 4;
const MAX_WINDOW = 16 * COMMITS_PER_SNAPSHOT;

interface Cached<State> {
  folded: Folded<State>;
  /** The stream is known to have had no later commit when the log stood here. */
  checkedAt?: number;
}

/** Loads the streams of one kind, at any position, at a cost that does not grow with their length. */
export class StreamLoader<State, Held extends Event> {
  private readonly cache = new LRUCache<string, Cached<State>>({ max: MAX_CACHED_STREAMS });
  /** The last of the long loads that wait for each stream. */
  private readonly longLoads = new Map<string, Promise<unknown>>();

  constructor(
    private readonly stream: Stream<State, Held>,
    private readonly log: CommitLog<Held>,
    private readonly snapshots: Snapshots,
    private readonly own: OwnCommits,
  ) {}

  /** What this process last saw of a stream. Another replica may have added to it since. */
  cached(id: string): Folded<State> | undefined {
    return this.cache.get(id)?.folded;
  }

  /** The stream as it is now, or as it was at an earlier position. */
  async load(id: string, upTo = Infinity): Promise<Folded<State>> {
    const cached = this.cached(id);
    const folded =
      (cached && cached.position <= upTo ? await this.foldNear(id, cached, 1, upTo) : undefined) ??
      (await this.foldNear(id, await this.snapshotBefore(id, upTo), FIRST_COLD_WINDOW, upTo)) ??
      (await this.inTurn(id, () => this.loadFar(id, upTo)));
    if (upTo === Infinity) this.updateCache(id, { folded });
    return folded;
  }

  /** The stream with every commit up to a position, and perhaps with later ones. */
  async loadAsOf(id: string, position: number): Promise<Folded<State>> {
    const cached = this.cache.get(id);
    if (cached?.checkedAt !== undefined && this.own.span(cached.checkedAt, position)) return cached.folded;
    const head = this.log.head.position;
    const folded = await this.load(id);
    // If a commit has come meanwhile, this entry has been replaced.
    if (cached?.folded === folded) cached.checkedAt = head;
    return folded;
  }

  /** Takes note of a commit that this process has just appended. */
  appended(id: string, before: Folded<State>, commit: Commit<Held>): void {
    const after = foldCommit(this.stream, id, before, commit);
    this.updateCache(id, { folded: after, checkedAt: commit.position });
    if (this.isSnapshotDue(after)) void this.snapshots.keep(this.snapshotName(id), after);
  }

  /** Undefined if the position lies further on than snapshots lie apart. */
  private async foldNear(id: string, folded: Folded<State>, firstWindow: number, upTo: number) {
    for (const window of [firstWindow, COMMITS_PER_SNAPSHOT]) {
      const states = await this.statesAfter(id, folded, window, upTo);
      folded = states.at(-1) ?? folded;
      if (states.length < window) return folded;
    }
    return undefined;
  }

  /** Saves the snapshots that are missing on its way: a restore brings none, and release 0.1.0 kept only the latest. */
  private async loadFar(id: string, upTo: number): Promise<Folded<State>> {
    let folded = await this.snapshotBefore(id, upTo);
    for (let window = COMMITS_PER_SNAPSHOT; ; window = Math.min(2 * window, MAX_WINDOW)) {
      const states = await this.statesAfter(id, folded, window, upTo);
      await Promise.all(
        states
          .filter((state) => this.isSnapshotDue(state))
          .map((due) => this.snapshots.keep(this.snapshotName(id), due)),
      );
      folded = states.at(-1) ?? folded;
      if (states.length < window) return folded;
    }
  }

  /** One long load of a stream at a time, so that each finds the snapshots of the one before. */
  private inTurn<Value>(id: string, load: () => Promise<Value>): Promise<Value> {
    const turn = (this.longLoads.get(id) ?? Promise.resolve()).then(load, load);
    this.longLoads.set(id, turn);
    return turn.finally(() => this.longLoads.get(id) === turn && this.longLoads.delete(id));
  }

  private async snapshotBefore(id: string, upTo: number): Promise<Folded<State>> {
    return (await this.snapshots.find<State>(this.snapshotName(id), upTo)) ?? emptyStream(this.stream, id);
  }

  /** The keys of a stream's next commits are known in advance, so they are asked for a window at a time. */
  private async statesAfter(id: string, folded: Folded<State>, window: number, upTo: number) {
    const states: Folded<State>[] = [];
    if (folded.position >= upTo) return states;
    const next = folded.version + 1;
    const keys = Array.from({ length: window }, (_, index) => streamKey(this.stream.name, id, next + index));
    for (const commit of await this.log.holdersOf(keys)) {
      if (!commit || commit.position > upTo) break;
      states.push(foldCommit(this.stream, id, states.at(-1) ?? folded, commit));
    }
    return states;
  }

  private updateCache(id: string, cached: Cached<State>): void {
    if (cached.folded.version > (this.cache.peek(id)?.folded.version ?? -1)) this.cache.set(id, cached);
  }

  private snapshotName(id: string): string {
    return snapshotPrefix(this.stream) + id;
  }

  private isSnapshotDue({ version }: Folded<unknown>): boolean {
    return version % (this.stream.commitsPerSnapshot ?? COMMITS_PER_SNAPSHOT) === 0;
  }
}
