import { setTimeout as delay } from 'node:timers/promises';
import { StackError } from './stack-error.js';

const POLL_INTERVAL_MS = 100;

/** Asks `check` until it gives something truthy. An error from `check` ends the wait. */
export async function waitUntil<T>(
  what: string,
  timeoutMs: number,
  check: () => T | false | undefined | Promise<T | false | undefined>,
): Promise<T> {
  const deadline = performance.now() + timeoutMs;
  do {
    const answer = await check();
    if (answer) return answer;
    await delay(POLL_INTERVAL_MS);
  } while (performance.now() < deadline);
  throw new StackError(`Gave up after ${timeoutMs / 1000} s of waiting for ${what}.`);
}
