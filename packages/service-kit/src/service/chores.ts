import { type Clock, messageOf } from '@duelog/async';
import type { Consumer } from '@duelog/event-log';
import type { Logger } from '../process/logger.js';
import type { SiteCopy } from '../site/site-copy.js';

const MAX_RETRY_PAUSE_MS = 1_000;

const MAX_REST_MS = 60_000;

/** What a run gives if nothing is due before some time. The chore then sleeps that long, unless its consumer is stirred. */
export class Rest {
  constructor(readonly untilMs = Infinity) {}
}

interface Chore {
  name: string;
  /** The least time from one run to the next. */
  intervalMs: number;
  run: (nowMs: number, signal: AbortSignal) => Promise<Rest | void>;
}

/** The work that time causes: deadlines, timeouts, the queue's rounds. Every replica does it. */
export class Chores {
  private readonly chores: Chore[] = [];
  private readonly stopping = new AbortController();
  private running: Promise<void>[] = [];
  /** Why a chore last failed, until a run of it succeeds. */
  private readonly failures = new Map<string, string>();

  constructor(
    private readonly consumer: Consumer,
    private readonly clock: Clock,
    private readonly logger: Logger,
    private readonly site: SiteCopy,
  ) {}

  /** Call it from a constructor. Runs never overlap, and a failed one is simply followed by the next. */
  every(name: string, intervalMs: number, run: Chore['run']): void {
    this.chores.push({ name, intervalMs, run });
  }

  start(): void {
    this.running = this.chores.map((chore) => this.repeat(chore, this.stopping.signal));
  }

  problems(): string[] {
    return [...this.failures].map(([name, cause]) => `The chore "${name}" keeps failing: ${cause}`);
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.running);
  }

  private async repeat({ name, intervalMs, run }: Chore, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const nowMs = this.clock.nowMs();
      const seen = this.consumer.changes.position;
      let rest: Rest | void = undefined;
      try {
        await this.site.fresh();
        // Views that are half rebuilt describe the past.
        if (!this.consumer.progress.replaying) rest = await run(nowMs, signal);
        this.failures.delete(name);
      } catch (err) {
        if (this.failures.get(name) !== messageOf(err))
          this.logger.warn({ chore: name, err }, 'A chore failed');
        this.failures.set(name, messageOf(err));
      }
      // A rare chore must not keep its service unwell for long after the cause has gone.
      const pauseMs = this.failures.has(name) ? Math.min(intervalMs, MAX_RETRY_PAUSE_MS) : intervalMs;
      await this.clock.pause(Math.max(nowMs + pauseMs - this.clock.nowMs(), 1), signal);
      if (rest) await this.sleep(Math.min(rest.untilMs, nowMs + MAX_REST_MS), seen, signal);
    }
  }

  private async sleep(untilMs: number, seen: number, stopping: AbortSignal): Promise<void> {
    const leftMs = untilMs - this.clock.nowMs();
    if (leftMs <= 0 || stopping.aborted) return;
    const woken = new AbortController();
    const { signal } = woken;
    const wake = () => woken.abort();
    stopping.addEventListener('abort', wake);
    await Promise.race([
      this.clock.pause(leftMs, signal),
      this.consumer.changes.reaches(seen + 1, leftMs, signal),
    ]);
    // Node 20 can forget to remove a listener that was added with the option `signal`.
    stopping.removeEventListener('abort', wake);
    wake();
  }
}
