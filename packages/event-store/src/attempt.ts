import type { Commit, Event } from '@duelog/contracts';
import { emptyStream, type Folded, type Stream, streamKey } from './stream.js';
import type { StreamLoader } from './stream-loader.js';

export type LoaderOf<Held extends Event> = <State>(stream: Stream<State, Held>) => StreamLoader<State, Held>;

/** What a decider is given: the time, and the streams that it asks for. */
export interface DecisionContext<Held extends Event> {
  nowMs: number;
  /** With `probablyNew`, the first try assumes that the stream is empty, which saves a query when it is. */
  load: <State>(stream: Stream<State, Held>, id: string, hint?: { probablyNew: boolean }) => Promise<State>;
}

interface Touched<Held extends Event> {
  stream: Stream<unknown, Held>;
  id: string;
  before: Folded<unknown>;
}

/**
 * One try at a decision. The first works from cached states without asking MongoDB. That is safe for
 * each stream that the commit touches: if the cache was stale, the stream's next key is taken.
 */
export class Attempt<Held extends Event> implements DecisionContext<Held> {
  private readonly loaded = new Map<string, Folded<unknown>>();
  private readonly unconfirmed = new Set<string>();
  private readonly touched = new Map<string, Touched<Held>>();

  constructor(
    private readonly loaderOf: LoaderOf<Held>,
    private readonly usesCache: boolean,
    readonly nowMs: number,
  ) {}

  readonly load = async <State>(stream: Stream<State, Held>, id: string, hint?: { probablyNew: boolean }) => {
    const name = `${stream.name}/${id}`;
    const known = this.loaded.get(name);
    if (known) return known.state as State;

    const loader = this.loaderOf(stream);
    const assumed = this.usesCache && (loader.cached(id) ?? (hint?.probablyNew && emptyStream(stream, id)));
    if (assumed) this.unconfirmed.add(name);
    const folded = assumed || (await loader.load(id));
    // Of two loads that overlapped, the decider must not see a newer state than the key is taken from.
    if (!this.loaded.has(name)) this.loaded.set(name, folded);
    return this.loaded.get(name)?.state as State;
  };

  /** The next key of every stream that the events touch. A stream that was not loaded must be new. */
  claim(streams: readonly Stream<unknown, Held>[], events: Held[]): string[] {
    for (const stream of streams) {
      for (const id of events.flatMap((event) => stream.idsOf(event))) {
        const name = `${stream.name}/${id}`;
        this.touched.set(name, { stream, id, before: this.loaded.get(name) ?? emptyStream(stream, id) });
        this.unconfirmed.delete(name);
      }
    }
    return [...this.touched.values()].map(({ stream, id, before }) =>
      streamKey(stream.name, id, before.version + 1),
    );
  }

  /** True if the decision rests on a cached state that no key will confirm. */
  get restsOnCache(): boolean {
    return this.unconfirmed.size > 0;
  }

  committed(commit: Commit<Held>): void {
    for (const { stream, id, before } of this.touched.values()) {
      this.loaderOf(stream).appended(id, before, commit);
    }
  }
}
