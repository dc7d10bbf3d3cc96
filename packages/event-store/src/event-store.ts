import { randomUUID } from 'node:crypto';
import { type Clock, systemClock } from '@duelog/async';
import {
  type CallContext,
  causedBy,
  type Commit,
  type Event,
  type EventType,
  isRefusal,
  ownerOf,
  type Recorded,
  type Refusal,
  refuse,
  writeEvent,
} from '@duelog/contracts';
import { Attempt, type DecisionContext, type LoaderOf } from './attempt.js';
import type { CommitLog } from './commit-log.js';
import type { Draft } from './commit.schema.js';
import { Overloaded } from './overloaded.js';
import { OwnCommits } from './own-commits.js';
import { Snapshots } from './snapshots.js';
import type { Folded, Stream } from './stream.js';
import { StreamLoader } from './stream-loader.js';

/** A commit's events must fit one Kafka message, with room to spare. */
export const MAX_EVENTS_BYTES = 512 * 2 ** 10;
export const MAX_ATTACHMENT_BYTES = 4 * 2 ** 20;
const MAX_RACE_MS = 3_000;

/** Who and what asked for a commit. */
export interface Origin extends CallContext {
  cause: string;
  /** A key that lets the work happen once: if a commit holds it already, that commit is the outcome. */
  once?: string;
  /** For a reaction: the event that it reacts to. */
  trigger?: EventType;
  /** For a call: collects the events whose effects its caller must wait for. */
  effects?: Set<EventType>;
  /** For a call: told of new events, as against those that a repeated request finds. */
  onAppended?: () => void;
}

export function reactionTo({ type, source, position, correlationId }: Recorded, once?: string): Origin {
  return { actor: 'system', cause: `${source}/${position}`, correlationId, once, trigger: type };
}

export function timer(name: string): Origin {
  return { actor: 'system', cause: name, correlationId: randomUUID() };
}

export interface Decision<Held extends Event> {
  events: Held[];
  /** Names that no other commit may hold, beside the keys of the streams that the events touch. */
  keys?: string[];
  /** Stored with the commit, and never published. A string is taken for an object's JSON. */
  attachment?: object | string;
  /**
   * Earlier events that the answer vouches for, such as the MatchEnded of a match that it shows as ended. The caller
   * waits for their effects too. A command with no events and none of these waits for everything in its log.
   */
  confirms?: EventType[];
}

export type Verdict<Held extends Event> = Held[] | Decision<Held> | Refusal;

/** Called again after each conflict, so it must be safe to repeat. */
export type Decide<Held extends Event> = (
  context: DecisionContext<Held>,
) => Verdict<Held> | Promise<Verdict<Held>>;

export interface Outcome<Held extends Event> extends Pick<Commit<Held>, 'position' | 'at' | 'events'> {
  /** True if the work had been done before, and this is that earlier commit. */
  repeated: boolean;
}

interface StoreOptions {
  clock?: Clock;
  onCommitted?: (commit: Commit) => void;
}

/** Runs deciders against one log: load, decide, append, and try again after a conflict. */
export class EventStore<Held extends Event = Event> {
  private readonly loaders = new Map<string, StreamLoader<unknown, Held>>();
  private readonly own = new OwnCommits();

  constructor(
    readonly log: CommitLog<Held>,
    private readonly streams: readonly Stream<unknown, Held>[],
    private readonly options: StoreOptions = {},
  ) {
    const snapshots = new Snapshots(log.connection);
    for (const stream of streams)
      this.loaders.set(stream.name, new StreamLoader(stream, log, snapshots, this.own));
  }

  async execute(origin: Origin, decide: Decide<Held>): Promise<Outcome<Held> | Refusal> {
    const { clock = systemClock, onCommitted } = this.options;
    const deadlineMs = Date.now() + MAX_RACE_MS;
    for (let usesCache = true, conflicts = 0; ; usesCache = false) {
      const attempt = new Attempt(this.loaderOf, usesCache, clock.nowMs());
      const verdict = await decide(attempt);
      const decision = isRefusal(verdict) ? verdict : decisionOf(verdict);
      const streamKeys = isRefusal(decision) ? [] : attempt.claim(this.streams, decision.events);
      if (attempt.restsOnCache) continue;

      if (isRefusal(decision)) return (await this.recall(origin)) ?? decision;
      noteEffects(origin, decision);
      const at = new Date(attempt.nowMs).toISOString();
      // A request that changed nothing is still remembered, or its retry might change something.
      if (decision.events.length === 0 && !origin.request) {
        return (
          (await this.recall(origin)) ?? { position: this.log.head.position, at, events: [], repeated: false }
        );
      }

      const stored = await this.log.append(this.draft(origin, at, decision, streamKeys));
      if (stored !== 'conflict') {
        const commit = { ...stored, events: decision.events };
        attempt.committed(commit);
        this.own.note(commit.position);
        onCommitted?.(commit);
        if (commit.events.length > 0) origin.onAppended?.();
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
    const [byOnce, ...holders] = await Promise.all([origin.once, ...requestKeysOf(origin)].map(holderOf));
    const byRequest = holders.find(Boolean);
    if (byRequest && !spellingsOf(origin).some(({ fingerprint }) => fingerprint === byRequest.fingerprint))
      return keyReused();
    const commit = byRequest ?? byOnce;
    if (commit) noteEffects(origin, commit);
    return commit && { position: commit.position, at: commit.at, events: commit.events, repeated: true };
  }

  /** A stream as it is now, or as the commit at `upTo` left it. */
  load<State>(stream: Stream<State, Held>, id: string, upTo?: number): Promise<Folded<State>> {
    return this.loaderOf(stream).load(id, upTo);
  }

  /**
   * A stream that is at least as new as a position of the log, or else as it is now. It takes no query while no other
   * replica has written since the stream was last seen. The `head` is asked for, in a query that requests share.
   */
  async loadAsOf<State>(
    stream: Stream<State, Held>,
    id: string,
    asOf?: number | 'head',
  ): Promise<Folded<State>> {
    const position = asOf === 'head' ? await this.log.refreshHead() : asOf;
    return this.loaderOf(stream).loadAsOf(id, position ?? Infinity);
  }

  private readonly loaderOf: LoaderOf<Held> = <State>(stream: Stream<State, Held>) => {
    const loader = this.loaders.get(stream.name);
    if (!loader) throw new Error(`The store of ${this.log.name} has no stream called ${stream.name}.`);
    return loader as StreamLoader<State, Held>;
  };

  private draft(origin: Origin, at: string, decision: Decision<Held>, streamKeys: string[]): Draft {
    this.requireDeclared(origin, decision.events);
    const events = decision.events.map((event) => writeEvent(this.log.name, event));
    const attachment =
      typeof decision.attachment === 'object' ? JSON.stringify(decision.attachment) : decision.attachment;
    if (jsonBytes(events) > MAX_EVENTS_BYTES || Buffer.byteLength(attachment ?? '') > MAX_ATTACHMENT_BYTES) {
      throw new Error(`A commit for ${origin.cause} is over the size limit.`);
    }
    const keys = [...streamKeys, ...(decision.keys ?? []), origin.once, ...requestKeysOf(origin)];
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

  /** No request would wait for an event that the manifest does not foresee. */
  private requireDeclared({ trigger }: Origin, events: Held[]): void {
    const service = ownerOf(this.log.name);
    const stray = trigger && events.find(({ type }) => !causedBy(service, [trigger]).includes(type));
    if (stray)
      throw new Error(`The manifest does not say that ${trigger} causes ${stray.type} in ${service}.`);
  }
}

function noteEffects({ effects }: Origin, { events, confirms = [] }: Decision<Event>): void {
  for (const type of [...events.map(({ type }) => type), ...confirms]) effects?.add(type);
}

export function decisionOf<Held extends Event>(verdict: Held[] | Decision<Held>): Decision<Held> {
  return Array.isArray(verdict) ? { events: verdict } : verdict;
}

/** Adds `Decision.confirms` to a verdict. */
export function confirming<Held extends Event>(type: EventType, verdict: Verdict<Held>): Verdict<Held> {
  return isRefusal(verdict) ? verdict : { ...decisionOf(verdict), confirms: [type] };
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

/** The quoted one is first: in the data of release 0.1.0, each spelling may belong to another request. */
function spellingsOf({ request }: Origin) {
  return [request?.quoted, request].filter((digests) => digests !== undefined);
}

function requestKeysOf(origin: Origin): string[] {
  return spellingsOf(origin).map(({ key }) => `request/${origin.actor}/${key}`);
}
