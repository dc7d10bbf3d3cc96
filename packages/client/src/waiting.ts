import type { DuelogError } from './problem.js';

const FIRST_PAUSE_MS = 250;
const MAX_PAUSE_MS = 8_000;

/** Doubles with each failure. The jitter keeps clients that failed together from returning together. */
export function pauseAfter(failures: number, error?: DuelogError): number {
  const ceilingMs = Math.min(FIRST_PAUSE_MS * 2 ** (failures - 1), MAX_PAUSE_MS);
  return Math.max(error?.retryAfterMs ?? 0, ceilingMs * (0.5 + Math.random() / 2));
}

/** Ends early, and quietly, if the signal aborts. */
export function pause(durationMs: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : durationMs);
    signal?.addEventListener('abort', end);
  });
}

/** One connection's life: it ends when the caller aborts, or when one step takes too long. */
export class Attempt {
  readonly #controller = new AbortController();
  readonly signal: AbortSignal = this.#controller.signal;
  readonly #outer: AbortSignal | undefined;

  constructor(outer: AbortSignal | undefined) {
    this.#outer = outer;
    outer?.addEventListener('abort', this.end);
    if (outer?.aborted) this.end();
  }

  async within<T>(timeoutMs: number, step: () => Promise<T>): Promise<T> {
    const timer = setTimeout(this.end, timeoutMs);
    try {
      return await step();
    } finally {
      clearTimeout(timer);
    }
  }

  readonly end = (): void => {
    this.#outer?.removeEventListener('abort', this.end);
    this.#controller.abort();
  };
}
