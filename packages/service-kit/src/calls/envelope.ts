import type { Answer, CallContext } from '@duelog/contracts';

/** A call on its way to a service. */
export interface Envelope {
  input: unknown;
  context: CallContext;
  /** Needed only over TCP. */
  secret?: string;
}

export type Answerer = (pattern: string, envelope: Envelope) => Promise<Answer<unknown>>;
