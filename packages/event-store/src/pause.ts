import { setTimeout } from 'node:timers/promises';

/** Waits for the time to pass or the signal to abort, whichever comes first. */
export async function pause(durationMs: number, signal?: AbortSignal): Promise<void> {
  await setTimeout(durationMs, undefined, { signal }).catch(() => undefined);
}
