import { type Clock, messageOf } from '@duelog/async';
import type { Consumer } from '@duelog/event-log';
import type { Logger } from '../process/logger.js';

interface Chore {
  name: string;
  intervalMs: number;
  run: (nowMs: number, signal: AbortSignal) => Promise<unknown>;
}

/** The work that time causes: deadlines, timeouts, the queue's rounds. Every replica does it. */
export class Chores {
  private readonly chores: Chore[] = [];
  private readonly stopping = new AbortController();
  private running: Promise<void>[] = [];

  constructor(
    private readonly consumer: Consumer,
    private readonly clock: Clock,
    private readonly logger: Logger,
  ) {}

  /** Call it from a constructor. Runs never overlap, and a failed one is simply followed by the next. */
  every(name: string, intervalMs: number, run: Chore['run']): void {
    this.chores.push({ name, intervalMs, run });
  }

  start(): void {
    this.running = this.chores.map((chore) => this.repeat(chore, this.stopping.signal));
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.running);
  }

  private async repeat({ name, intervalMs, run }: Chore, signal: AbortSignal): Promise<void> {
    let failure: string | undefined;
    while (!signal.aborted) {
      const nowMs = this.clock.nowMs();
      try {
        // Views that are half rebuilt describe the past.
        if (!this.consumer.progress.replaying) await run(nowMs, signal);
        failure = undefined;
      } catch (err) {
        if (failure !== messageOf(err)) this.logger.warn({ chore: name, err }, 'A chore failed');
        failure = messageOf(err);
      }
      await this.clock.pause(Math.max(nowMs + intervalMs - this.clock.nowMs(), 1), signal);
    }
  }
}
