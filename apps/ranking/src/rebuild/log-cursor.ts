import { type Commit, type LogName, subscribedTypes } from '@duelog/contracts';
import { type Batch, type Checkpoint, type EventLog, positionIn } from '@duelog/event-log';

/** Reads a log from its start, and never past a checkpoint. */
export class LogCursor {
  position = 0;
  private batches?: AsyncIterator<Batch, unknown>;
  private unread: Commit[] = [];

  constructor(
    private readonly eventLog: Pick<EventLog, 'follow'>,
    readonly source: LogName,
    private readonly signal: AbortSignal,
  ) {}

  async *upTo(checkpoint: Checkpoint): AsyncGenerator<Commit[]> {
    const target = positionIn(checkpoint, this.source);
    while (this.position < target) {
      this.signal.throwIfAborted();
      if (this.unread.length === 0)
        this.unread = await this.nextBatch(checkpoint.sources[this.source]?.logId);
      const commits = this.unread.splice(0, target - this.position);
      this.position += commits.length;
      yield commits;
    }
  }

  /** The signal must have aborted. */
  async close(): Promise<void> {
    await this.batches?.return?.();
  }

  private async nextBatch(logId: string | null | undefined): Promise<Commit[]> {
    const wanted = subscribedTypes('ranking', this.source);
    this.batches ??= this.eventLog.follow(this.source, 0, this.signal, wanted)[Symbol.asyncIterator]();
    const read = await this.batches.next();
    this.signal.throwIfAborted();
    if (read.done) throw new Error(`The log of ${this.source} broke off at position ${this.position}.`);
    if (logId && read.value.logId && read.value.logId !== logId) {
      throw new Error(`The log of ${this.source} is not the one that the views were built from.`);
    }
    return read.value.commits.filter(({ position }) => position > this.position);
  }
}
