import type { Answer, CallContext } from '@duelog/contracts';

/** A call on its way to a service. */
export interface Envelope {
  input: unknown;
  context: CallContext;
  /** For a command: when the gateway stops waiting for it, in milliseconds since 1970. */
  deadlineMs?: number;
  /** Needed only over TCP. */
  secret?: string;
}

export type Answerer = (pattern: string, envelope: Envelope) => Promise<Answer<unknown>>;
