import { randomUUID } from 'node:crypto';
import type { CallContext, Recorded } from '@duelog/contracts';

/** Who and what asked for a commit. */
export interface Origin extends CallContext {
  cause: string;
  /** A key that lets the work happen once: if a commit holds it already, that commit is the outcome. */
  once?: string;
}

export function reactionTo({ source, position, correlationId }: Recorded, once?: string): Origin {
  return { actor: 'system', cause: `${source}/${position}`, correlationId, once };
}

export function timer(name: string): Origin {
  return { actor: 'system', cause: name, correlationId: randomUUID() };
}
