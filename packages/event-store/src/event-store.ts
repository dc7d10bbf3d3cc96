import {
  type Commit,
  type Event,
  isRefusal,
  type Refusal,
  refuse,
  schemaOf,
  type Source,
} from '@duelog/contracts';
import { Attempt, type LoaderOf, type Situation } from './attempt.js';
import { type Clock, systemClock } from './clock.js';
import type { CommitLog } from './commit-log.js';
import type { Draft } from './commit.schema.js';
import type { Origin } from './origin.js';
import { Overloaded } from './overloaded.js';
import { Snapshots } from './snapshots.js';
import type { Folded, Stream } from './stream.js';
import { StreamLoader } from './stream-loader.js';

/** A commit's events must fit one Kafka message, with room to spare. */
export const MAX_EVENTS_BYTES = 512 * 2 ** 10;
export const MAX_ATTACHMENT_BYTES = 4 * 2 ** 20;
const MAX_RACE_MS = 3_000;

export interface Decision<Held extends Event> {
  events: Held[];
  /** Names that no other commit may hold, beside the keys of the streams that the events touch. */
  keys?: string[];
  /** Stored with the commit, and never published. A string is taken for an object's JSON. */
  attachment?: object | string;
}

export type Verdict<Held extends Event> = Held[] | Decision<Held> | Refusal;

/** Called again after each conflict, so it must be safe to repeat. */
export type Decide<Held extends Event> = (
  situation: Situation<Held>,
) => Verdict<Held> | Promise<Verdict<Held>>;

export interface Outcome<Held extends Event> extends Pick<Commit<Held>, 'position' | 'at' | 'events'> {
  /** True if the work had been done before, and this is that earlier commit. */
  repeated: boolean;
}

interface StoreOptions {
  clock?: Clock;
  onCommitted?: (commit: Commit) => void;
}

/** Runs deciders against one service's log: load, decide, append, and try again after a conflict. */
export class EventStore<Held extends Event = Event> {
  private readonly loaders = new Map<string, StreamLoader<unknown, Held>>();

  constructor(
    readonly source: Source,
    readonly log: CommitLog<Held>,
    private readonly streams: readonly Stream<unknown, Held>[],
    private readonly options: StoreOptions = {},
  ) {
    const snapshots = new Snapshots(log.connection);
    for (const stream of streams) this.loaders.set(stream.name, new StreamLoader(stream, log, snapshots));
  }

  async execute(origin: Origin, decide: Decide<Held>): Promise<Outcome<Held> | Refusal> {
    const { clock = systemClock, onCommitted } = this.options;
    const deadlineMs = Date.now() + MAX_RACE_MS;
    for (let hopeful = true, conflicts = 0; ; hopeful = false) {
      const attempt = new Attempt(this.loaderOf, hopeful, clock.nowMs());
      const verdict = await decide(attempt);
      const decision = Array.isArray(verdict) ? { events: verdict } : verdict;
      const streamKeys = isRefusal(decision) ? [] : attempt.claim(this.streams, decision.events);
      if (attempt.restsOnMemory) continue;

      if (isRefusal(decision)) return (await this.recall(origin)) ?? decision;
      const at = new Date(attempt.nowMs).toISOString();
      // A request that changed nothing is still remembered, or its retry might change something.
      if (decision.events.length === 0 && !origin.request) {
        return (
          (await this.recall(origin)) ?? { position: this.log.head.position, at, events: [], repeated: false }
        );
      }

      const commit = await this.log.append(this.draft(origin, at, decision, streamKeys));
      if (commit !== 'conflict') {
        attempt.committed(commit);
        onCommitted?.(commit);
        return { position: commit.position, at, events: commit.events, repeated: false };
      }
      const earlier = await this.recall(origin);
      if (earlier) return earlier;
      if (++conflicts > 1 && Date.now() > deadlineMs)
        throw new Overloaded('Too many commands race for one thing.');
    }
  }

  /** The outcome that this request or `once` key already has, if any. */
  async recall(origin: Origin): Promise<Outcome<Held> | Refusal | undefined> {
    const holderOf = async (key?: string) => (key === undefined ? undefined : this.log.holderOf(key));
    const [byRequest, byOnce] = await Promise.all([holderOf(requestKeyOf(origin)), holderOf(origin.once)]);
    if (byRequest && byRequest.fingerprint !== origin.request?.fingerprint) return keyReused();
    const commit = byRequest ?? byOnce;
    return commit && { position: commit.position, at: commit.at, events: commit.events, repeated: true };
  }

  /** A stream as it is now, or as the commit at `upTo` left it. */
  load<State>(stream: Stream<State, Held>, id: string, upTo?: number): Promise<Folded<State>> {
    return this.loaderOf(stream).load(id, upTo);
  }

  private readonly loaderOf: LoaderOf<Held> = <State>(stream: Stream<State, Held>) => {
    const loader = this.loaders.get(stream.name);
    if (!loader) throw new Error(`The store of ${this.source} has no stream called ${stream.name}.`);
    return loader as StreamLoader<State, Held>;
  };

  private draft(origin: Origin, at: string, decision: Decision<Held>, streamKeys: string[]): Draft<Held> {
    const { events } = decision;
    // An event is permanent, and one that consumers cannot read would stop them all.
    for (const { type, data } of events) {
      const checked = schemaOf(this.source, type)?.safeParse(data);
      if (!checked?.success)
        throw new Error(`${this.source} made a malformed ${type}: ${checked?.error.message}`);
    }
    const attachment =
      typeof decision.attachment === 'object' ? JSON.stringify(decision.attachment) : decision.attachment;
    if (jsonBytes(events) > MAX_EVENTS_BYTES || Buffer.byteLength(attachment ?? '') > MAX_ATTACHMENT_BYTES) {
      throw new Error(`A commit for ${origin.cause} is over the size limit.`);
    }
    const keys = [...streamKeys, ...(decision.keys ?? []), origin.once, requestKeyOf(origin)];
    return {
      at,
      actor: origin.actor,
      cause: origin.cause,
      correlationId: origin.correlationId,
      events,
      keys: keys.filter((key) => key !== undefined),
      fingerprint: origin.request?.fingerprint,
      attachment,
    };
  }
}

/** For the commands that answer with nothing. */
export function done(outcome: Outcome<Event> | Refusal): null | Refusal {
  return isRefusal(outcome) ? outcome : null;
}

export function jsonBytes(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value) ?? '');
}

export function keyReused(): Refusal {
  return refuse(
    'idempotency_key_reused',
    'This Idempotency-Key was used for another request. Send a new key.',
  );
}

function requestKeyOf({ actor, request }: Origin): string | undefined {
  return request && `request/${actor}/${request.key}`;
}
