import type { LoggedEvent, Rebuild, SourceProgress } from '../api/operations.schema.js';
import { type Call, query } from '../call.js';
import type { Backend, LogName } from '../services.js';

export interface ServiceStatus {
  /** The last position of the service's first log; null if it has none. */
  head: number | null;
  /** What keeps it from working; empty when it is healthy. */
  problems: string[];
  sources: SourceProgress[];
}

/** Commits have no index but their keys, which keeps writes cheap. So one search reads this many at most. */
export const MAX_COMMITS_PER_SEARCH = 100_000;

/** A point in a log, for a reader that goes backwards: this commit is next, less the last `skip` of its events. */
export type LogPoint = [position: number, skip: number];

export interface EventSearch {
  log: LogName;
  filter: { type?: string; playerId?: string; matchId?: string; requestId?: string };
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

/** Names the rebuild that is done once ranking serves every correction and season up to this position. */
export function correctionRebuildId(battlesPosition: number): string {
  return `ranking-at-${battlesPosition}`;
}

/** A system call, as put to one service. */
export function callTo<Input, Output>(service: Backend, call: Call<Input, Output>): Call<Input, Output> {
  return { ...call, service };
}
