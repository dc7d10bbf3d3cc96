import pTimeout from 'p-timeout';
import { CommandError, describeFailure } from '../failure.js';

const STEP_TIMEOUT_MS = 20_000;
const PARENT_CHECK_INTERVAL_MS = 500;

/** What a long-running command has started, to be undone in reverse order when it ends. */
export class Lifetime {
  readonly #ending = new AbortController();
  readonly #steps: (() => unknown)[] = [];

  /** Aborted once the command begins to end. */
  get ending(): AbortSignal {
    return this.#ending.signal;
  }

  atEnd(step: () => unknown): void {
    this.#steps.push(step);
  }

  /** Runs every step, past any that fails or hangs, and says whether all went well. */
  async end(stepTimeoutMs = STEP_TIMEOUT_MS): Promise<boolean> {
    this.#ending.abort();
    let clean = true;
    for (let step = this.#steps.pop(); step; step = this.#steps.pop()) {
      const message = new Error(`Part of Duelog did not stop within ${stepTimeoutMs / 1000} s.`);
      await pTimeout(Promise.resolve().then(step), { milliseconds: stepTimeoutMs, message }).catch(
        (error: unknown) => {
          console.error(describeFailure(error));
          clean = false;
        },
      );
    }
    return clean;
  }
}

/** Starts something, keeps it until the process is asked to stop, undoes it and exits. */
export async function runUntilStopped(start: (lifetime: Lifetime) => Promise<void>): Promise<never> {
  const lifetime = new Lifetime();
  const asked = askedToStop();
  try {
    const started = start(lifetime).then(() => {
      if (process.connected) process.send?.('ready');
      return asked;
    });
    await Promise.race([started, asked]);
  } catch (error) {
    await lifetime.end();
    throw error;
  }
  process.exit((await lifetime.end()) ? 0 : 1);
}

/** Does a job, and undoes what it started even if it fails or the process is asked to stop. */
export async function runToEnd<Result>(job: (lifetime: Lifetime) => Promise<Result>): Promise<Result> {
  const lifetime = new Lifetime();
  const interrupted = askedToStop().then(() => {
    throw new CommandError('Interrupted.');
  });
  try {
    return await Promise.race([job(lifetime), interrupted]);
  } finally {
    await lifetime.end();
    process.channel?.unref();
  }
}

function askedToStop(): Promise<void> {
  return new Promise((resolve) => {
    const stop = () => resolve();
    // The listeners stay: under npm one Ctrl-C arrives twice, and the second must not cut the stop short.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
    // A parent that gave us a message channel takes us with it, even when it is killed.
    process.on('disconnect', stop);
    if (process.send && !process.connected) stop();
    // Whoever read our output has gone, which is no reason to drop the players.
    for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

    // npm runs us through a shell, which may die of a SIGTERM without passing it on.
    if (/^[^&]*duelog[^&]*$/.test(process.env.npm_lifecycle_script ?? '')) {
      const parent = process.ppid;
      setInterval(() => process.ppid !== parent && stop(), PARENT_CHECK_INTERVAL_MS).unref();
    }
  });
}
