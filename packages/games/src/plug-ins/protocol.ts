import type { GameFacts, JobName } from '@duelog/game-kit/installed';

// What passes between a service and the process that runs a plug-in.

export interface Limits {
  /** Of CPU, for one job. */
  timeMs: number;
  /** For the whole process. */
  megabytes: number;
}

/** How long a module may take to load. */
export const LOAD_LIMIT_MS = 30_000;

/** The file descriptor on which the watchdog says why it is about to end the process. */
export const VERDICT_FD = 4;

export interface Request {
  game: string;
  job: JobName;
  input: unknown;
}

/** The first one answers no request, and its value is the facts of the module's games. */
export type Reply<Value = unknown> = { value: Value } | { error: string; stack?: string };

export type Loaded = GameFacts[];
