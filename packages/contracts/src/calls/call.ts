import type { Refusal } from '../refusal.js';
import type { Chain } from './chains.js';

/** One thing that the gateway can ask of a service. Its input and output are plain JSON. */
export interface Call<Input, Output> {
  /** The message pattern: `<service>.<name>`. */
  pattern: string;
  /** Only a command has a chain. */
  chain?: Chain;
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

/** `position` is the head of the service's log, at or after any commit that the call made or saw. */
export type Answer<Output> = { value: Output; position: number } | Refusal;

export interface PageRequest {
  limit: number;
  cursor?: string;
}

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

export function command<Input, Output = null>(pattern: string, chain: Chain): Call<Input, Output> {
  return { pattern, chain };
}

export function query<Input, Output>(pattern: string): Call<Input, Output> {
  return { pattern };
}
