import { messageOf, retryForever, Watermark } from '@duelog/async';
import type { Commit, LogName, Stuck } from '@duelog/contracts';
import type { Batch, Logger } from '../event-log.js';

export type Follow = (source: LogName, after: number, signal: AbortSignal) => AsyncIterable<Batch>;

/** Reads one source for a consumer. It skips nothing: what fails is retried, and named until it succeeds. */
export class SourceReader {
  /** It can be ahead of the stored checkpoint, over commits that changed no view. */
  readonly applied = new Watermark();
  logId: string | null = null;
  stuck: Stuck | null = null;
  disconnected: string | undefined;

  constructor(
    readonly source: LogName,
    private readonly follow: Follow,
    private readonly apply: (commits: Commit[], signal: AbortSignal) => Promise<void>,
    private readonly logger: Logger,
  ) {
    this.disconnected = `Connecting to the log of ${source}`;
  }

  run(signal: AbortSignal): Promise<void> {
    return retryForever(
      signal,
      () => this.read(signal),
      (error) => this.reportDisconnected(error),
    );
  }

  private async read(signal: AbortSignal): Promise<void> {
    for await (const { logId, commits } of this.follow(this.source, this.applied.position, signal)) {
      if (logId && this.logId && logId !== this.logId) {
        throw new Error(
          'it is not the log that was read before. Check MONGODB_URL, KAFKA_BROKERS and DUELOG_NAMESPACE.',
        );
      }
      this.logId ??= logId;
      this.disconnected = undefined;
      await this.applyOrBisect(commits, signal);
    }
  }

  /** After a failure it goes on by halves, to apply all that it can and find the one commit that it cannot. */
  private async applyOrBisect(commits: Commit[], signal: AbortSignal): Promise<void> {
    const [first] = commits;
    if (!first) return;
    if (commits.length === 1) {
      await retryForever(
        signal,
        () => this.apply(commits, signal),
        (error) => this.reportStuck(first, error),
      );
    } else {
      await this.apply(commits, signal).catch(async () => {
        const half = Math.ceil(commits.length / 2);
        if (!signal.aborted) await this.applyOrBisect(commits.slice(0, half), signal);
        if (!signal.aborted) await this.applyOrBisect(commits.slice(half), signal);
      });
    }
    this.stuck = null;
  }

  private reportStuck({ position, events, correlationId }: Commit, cause: unknown): void {
    const error = messageOf(cause);
    if (error !== this.stuck?.error) {
      this.logger.warn({ source: this.source, position, correlationId, err: cause }, 'Cannot apply a commit');
    }
    const since = this.stuck?.since ?? new Date().toISOString();
    this.stuck = { position, events: events.map(({ type }) => type), error, since };
  }

  private reportDisconnected(error: unknown): void {
    const problem = `Cannot read the log of ${this.source}: ${messageOf(error)}`;
    if (problem !== this.disconnected) this.logger.warn({ source: this.source }, problem);
    this.disconnected = problem;
  }
}
