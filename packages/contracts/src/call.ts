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

export interface CallContext {
  /** `player/<id>`, `referee`, `admin` or `anonymous`. */
  actor: string;
  correlationId: string;
  /** Digests of the Idempotency-Key, and of the request without its secrets. */
  request?: { key: string; fingerprint: string };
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

export interface Answered<Output> {
  value: Output;
  /** The heads of the service's logs, at or after any commit that the call made or saw. */
  heads?: Heads;
  /** The head of its first log. It is all that a replica of version 0.1 gives or reads, during an upgrade. */
  position: number;
  /** The events that a command committed or confirmed. Absent if there are none. */
  types?: EventType[];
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
