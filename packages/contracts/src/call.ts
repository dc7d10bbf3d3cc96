import type { FailedGame, Rebuild, SourceProgress } from './api/operations.schema.js';
import type { EventSearch, FoundEvents } from './events/search.js';
import type { Refusal } from './refusal.js';
import type { Backend, EventType, LogName } from './services.js';

/** One thing that the gateway can ask of a service. Its input and output are plain JSON. */
export interface Call<Input, Output> {
  /** The message pattern: `<service>.<name>`. */
  pattern: string;
  /** Who answers it, if the pattern does not say. */
  service?: Backend;
  isCommand?: boolean;
  /** Never set: it carries the types. */
  signature?(input: Input): Output;
}

/** Digests of the Idempotency-Key, and of the request without its secrets. */
interface RequestDigests {
  key: string;
  fingerprint: string;
}

export interface CallContext {
  /** `player/<id>`, `anonymous`, the role of a key from the settings, or `<role>/<id>` for a named key. */
  actor: string;
  correlationId: string;
  /** If the key came in quotes, `quoted` has the digests with them, which is how release 0.1.0 stored it. */
  request?: RequestDigests & { quoted?: RequestDigests };
}

/** A call on its way to a service. */
export interface Envelope {
  input: unknown;
  context: CallContext;
  /** For a command: when the gateway stops waiting for it, in milliseconds since 1970. */
  deadlineMs?: number;
  /** Needed only over TCP. */
  secret?: string;
}

/** A position in each of some logs. */
export type Heads = Partial<Record<LogName, number>>;

/** For a call that may be answered from memory, and so without a query. */
export interface AsOf {
  /** The answer need only be as new as these positions, which the gateway has learnt during this same request. */
  asOf?: Heads;
}

export interface Answered<Output> {
  value: Output;
  /** The heads of the service's logs, at or after any commit that the call made or saw. */
  heads?: Heads;
  /** The head of its first log. It is all that a replica of version 0.1 gives or reads, during an upgrade. */
  position: number;
  /** The events that a command committed or confirmed. Absent if there are none. */
  types?: EventType[];
  /** Only if the call itself committed events, which a repeated request does not. */
  appended?: true;
}

export type Answer<Output> = Answered<Output> | Refusal;

export type InputOf<Asked> = Asked extends Call<infer Input, unknown> ? Input : never;

export interface PageRequest {
  limit: number;
  cursor?: string;
}

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

export function command<Input, Output = null>(pattern: string): Call<Input, Output> {
  return { pattern, isCommand: true };
}

export function query<Input, Output>(pattern: string): Call<Input, Output> {
  return { pattern };
}

export interface ServiceStatus {
  /** The last position of the service's first log; null if it has none. */
  head: number | null;
  /** What keeps it from working; empty when it is healthy. */
  problems: string[];
  sources: SourceProgress[];
  /** In the service's process. */
  failedGames?: FailedGame[];
}

/** The calls that every service answers. */
export const systemCalls = {
  /** Waits until the position is applied. Gives the head of the service's first log, or null once `waitMs` has passed. */
  reached: query<{ source: LogName; position: number; waitMs: number }, number | null>('system.reached'),
  status: query<null, ServiceStatus>('system.status'),
  /** Starts a replay into new views. A rebuild's id begins with its service's name and a hyphen. */
  rebuild: query<null, Rebuild>('system.rebuild'),
  rebuildProgress: query<{ id: string }, Rebuild>('system.rebuildProgress'),
  /** Searches one of the service's logs backwards. */
  events: query<EventSearch, FoundEvents>('system.events'),
};

/** A system call, as put to one service. */
export function callTo<Input, Output>(service: Backend, call: Call<Input, Output>): Call<Input, Output> {
  return { ...call, service };
}
