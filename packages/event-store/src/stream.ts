import type { Commit, Event } from '@duelog/contracts';

/**
 * How one kind of thing (a player, a seat, a match) is read out of a log. A stream is the commits that touch
 * one such thing; each of them holds the key `<name>/<id>/<version>`, which only one commit can ever hold.
 */
export interface Stream<State, Held extends Event> {
  name: string;
  /** Raise it when `State` or `evolve` changes: snapshots of another shape are ignored. */
  shape: number;
  /** For a state so large that the usual snapshots would outweigh its commits. */
  commitsPerSnapshot?: number;
  /** The things of this kind that an event touches. */
  idsOf(event: Held): readonly string[];
  initial(id: string): State;
  /** Pure. State is plain JSON, and is replaced rather than changed. */
  evolve(state: State, event: Held, commit: Pick<Commit, 'position' | 'at'>): State;
}

/** A stream's state after `version` commits, the last of them at `position`. */
export interface Folded<State> {
  state: State;
  version: number;
  position: number;
}

export function streamKey(name: string, id: string, version: number): string {
  return `${name}/${id}/${version}`;
}

export function emptyStream<State, Held extends Event>(
  stream: Stream<State, Held>,
  id: string,
): Folded<State> {
  return { state: stream.initial(id), version: 0, position: 0 };
}

export function foldCommit<State, Held extends Event>(
  stream: Stream<State, Held>,
  id: string,
  before: Folded<State>,
  commit: Pick<Commit<Held>, 'position' | 'at' | 'events'>,
): Folded<State> {
  const state = commit.events
    .filter((event) => stream.idsOf(event).includes(id))
    .reduce((state, event) => stream.evolve(state, event, commit), before.state);
  return { state, version: before.version + 1, position: commit.position };
}
