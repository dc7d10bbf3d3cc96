import { setTimeout } from 'node:timers/promises';

/** Waits for the time to pass or the signal to abort, whichever comes first. */
export async function pause(durationMs: number, signal?: AbortSignal): Promise<void> {
  await setTimeout(durationMs, undefined, { signal }).catch(() => undefined);
}

/** The time that rules depend on: deadlines, presence, tokens. Waits for a server use the machine's own. */
export interface Clock {
  nowMs(): number;
  /** Waits for the time to pass or the signal to abort, whichever comes first. */
  pause(durationMs: number, signal?: AbortSignal): Promise<void>;
}

export const systemClock: Clock = { nowMs: () => Date.now(), pause };

/** Does the work after each pause, until the signal aborts. The work must not throw. */
export async function repeat(
  clock: Clock,
  pauseMs: number,
  signal: AbortSignal,
  work: () => unknown,
): Promise<void> {
  for (await clock.pause(pauseMs, signal); !signal.aborted; await clock.pause(pauseMs, signal)) await work();
}
