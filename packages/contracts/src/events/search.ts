import type { KeyRole } from '../api/key.schema.js';
import type { LoggedEvent } from '../api/operations.schema.js';
import type { LogName } from '../services.js';

/** Commits have no index but their keys, which keeps writes cheap. So one search reads this many at most. */
export const MAX_COMMITS_PER_SEARCH = 100_000;

/** A point in a log, for a reader that goes backwards: this commit is next, less the last `skip` of its events. */
export type LogPoint = [position: number, skip: number];

export interface EventSearch {
  log: LogName;
  filter: {
    type?: string;
    playerId?: string;
    matchId?: string;
    requestId?: string;
    /** Only the first event of each command that a key's holder gave. */
    byKeys?: { role?: KeyRole; keyId?: string };
  };
  from: LogPoint;
  /** It ends above this position. */
  after: number;
  limit: number;
}

export interface FoundEvents {
  /** Newest first, each with the point from which the search would go on. */
  found: { event: LoggedEvent; next: LogPoint }[];
  /** Where and when the search gave up, if it met its bound before it had `limit` events or the end. */
  cutOff?: { at: string; next: LogPoint };
}
