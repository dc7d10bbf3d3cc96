import { setTimeout as delay } from 'node:timers/promises';
import { describeFailure } from '../failure.js';

const FIRST_PAUSE_MS = 250;
const MAX_PAUSE_MS = 10_000;
/** A process that lasted this long was healthy, so its next restart is quick again. */
const HEALTHY_AFTER_MS = 10_000;

export interface Restartable {
  readonly name: string;
  readonly pid: number | undefined;
  start(): Promise<void>;
  on(event: 'crash', listener: () => void): unknown;
}

/** Starts a process again whenever it ends unasked, pausing twice as long after each quick failure. */
export function keepRunning(child: Restartable, ending: AbortSignal, onRestart: () => void): void {
  let pauseMs = FIRST_PAUSE_MS;
  let startedAt = performance.now();

  const restart = async () => {
    if (performance.now() - startedAt > HEALTHY_AFTER_MS) pauseMs = FIRST_PAUSE_MS;
    while (!ending.aborted) {
      console.error(`${child.name} is down. Starting it again in ${pauseMs / 1000} s.`);
      try {
        await delay(pauseMs, undefined, { signal: ending });
        pauseMs = Math.min(pauseMs * 2, MAX_PAUSE_MS);
        await child.start();
        startedAt = performance.now();
        return onRestart();
      } catch (error) {
        if (!ending.aborted) console.error(describeFailure(error));
      }
    }
  };
  child.on('crash', () => void restart());
}
