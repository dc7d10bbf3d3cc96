import type { Rebuild, SourceProgress } from '../api/operations.schema.js';
import type { Source } from '../services.js';
import { query } from './call.js';

export interface ServiceStatus {
  /** The last position of the service's own log; null for ranking, which has none. */
  head: number | null;
  /** What keeps it from working; empty when it is healthy. */
  problems: string[];
  sources: SourceProgress[];
}

/** The calls that every service answers. */
export const systemCalls = {
  /** Waits until the position is applied. Gives the service's own head, or null once `waitMs` has passed. */
  reached: query<{ source: Source; position: number; waitMs: number }, number | null>('system.reached'),
  status: query<null, ServiceStatus>('system.status'),
  /** Starts a replay into new views. A rebuild's id begins with its service's name and a hyphen. */
  rebuild: query<null, Rebuild>('system.rebuild'),
  rebuildProgress: query<{ id: string }, Rebuild>('system.rebuildProgress'),
};

/** Names the rebuild that is done once ranking serves every correction and season up to this position. */
export function correctionRebuildId(battlesPosition: number): string {
  return `ranking-at-${battlesPosition}`;
}
