import type { Commit, LogName } from '@duelog/contracts';
import type { CommitLog } from '@duelog/event-store';

/** Consecutive commits of one log. The first batch of a reading is empty, and says that the way is open. */
export interface Batch {
  logId: string | null;
  commits: Commit[];
}

export interface Publication {
  /** Resolves once the readers of this source are known to get this log, and no other. */
  verified: Promise<void>;
  /** Why commits are not reaching their readers, if they are not. */
  problem(): string | undefined;
  close(): Promise<void>;
}

/** How commits travel between services. No service knows which adapter it has. */
export interface EventLog {
  /** Makes a service's log readable by the others. */
  publish(log: CommitLog): Publication;
  /**
   * Every commit after a position, once each and in order, and then each new one, until the signal aborts.
   * It throws when the way breaks: follow again from the last position. Commits hold only the `wanted` types of event.
   */
  follow(
    source: LogName,
    after: number,
    signal: AbortSignal,
    wanted?: readonly string[],
  ): AsyncIterable<Batch>;
  /** The last position that `follow` can deliver at this moment. It throws if the log is out of reach. */
  head(source: LogName): Promise<number>;
  close(): Promise<void>;
}

export interface Logger {
  debug(facts: object, message: string): void;
  warn(facts: object, message: string): void;
}
