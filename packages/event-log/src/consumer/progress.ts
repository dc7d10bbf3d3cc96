import { type Heads, type LogName, LOGS, type SourceProgress } from '@duelog/contracts';
import { type Checkpoint, positionIn } from './checkpoints.js';
import type { SourceReader } from './source-reader.js';

/** How far a consumer has come in each source: by the stored checkpoint, and by its readers, which can be ahead of it. */
export class Progress {
  readonly readers: SourceReader[] = [];
  /** As this process last stored or read it. Generation 0 is none. */
  checkpoint: Checkpoint = { _id: '', revision: 0, generation: 0, viewsVersion: 0, sources: {} };
  /** Why the checkpoint could not be saved or taken over, as when a rebuild's empty views cannot be made. */
  syncFailure?: string;

  readerOf(source: LogName): SourceReader {
    const reader = this.readers.find((each) => each.source === source);
    if (!reader) throw new Error(`This service does not read the log of ${source}.`);
    return reader;
  }

  reached(source: LogName, position: number, timeoutMs: number): Promise<boolean> {
    return this.readerOf(source).applied.reaches(position, timeoutMs);
  }

  hasApplied(heads: Heads): boolean {
    return this.readers.every(({ source, applied }) => applied.position >= (heads[source] ?? 0));
  }

  reactedTo(source: LogName): number {
    return this.checkpoint.sources[source]?.reactedTo ?? 0;
  }

  /** True if commits that changed no view have been applied since the checkpoint. */
  get isUnsaved(): boolean {
    return this.readers.some(({ source, applied }) => applied.position > positionIn(this.checkpoint, source));
  }

  /** True while the views are being rebuilt, and so say less than they once did. */
  get replaying(): boolean {
    return this.readers.some(({ source, applied }) => applied.position < this.reactedTo(source));
  }

  /** How many commits the views hold, out of those that they must hold to be whole again. */
  get replay(): { generation: number; processed: number; total: number } {
    const counts = { generation: this.checkpoint.generation, processed: 0, total: 0 };
    for (const { source, applied } of this.readers) {
      counts.processed += Math.min(applied.position, this.reactedTo(source));
      counts.total += this.reactedTo(source);
    }
    return counts;
  }

  sources(): SourceProgress[] {
    return this.readers.map(({ source, applied, stuck }) => ({ source, position: applied.position, stuck }));
  }

  problems(): string[] {
    const ofReaders = this.readers.flatMap(({ source, disconnected, stuck }) => [
      ...(disconnected ? [disconnected] : []),
      ...(stuck ? [`Stuck on position ${stuck.position} of ${source}: ${stuck.error}`] : []),
    ]);
    return this.syncFailure ? [...ofReaders, `Cannot keep its views: ${this.syncFailure}`] : ofReaders;
  }

  /** The checkpoint that says where the readers stand, or will once a batch has brought some to these positions. */
  next(positions: Heads = {}): Checkpoint {
    const sources = { ...this.checkpoint.sources };
    for (const { source, applied, logId } of this.readers) {
      const position = positions[source] ?? applied.position;
      sources[source] = { position, reactedTo: Math.max(position, this.reactedTo(source)), logId };
    }
    return { ...this.checkpoint, sources };
  }

  /** Whether the readers can read on under another checkpoint, as after a generation that was built beside the old one. */
  canAdvanceTo(other: Checkpoint): boolean {
    const { checkpoint } = this;
    return (
      checkpoint.generation > 0 && LOGS.every((log) => positionIn(other, log) >= positionIn(checkpoint, log))
    );
  }

  advanceTo(checkpoint: Checkpoint): void {
    this.checkpoint = checkpoint;
    for (const { source, applied } of this.readers) applied.raise(positionIn(checkpoint, source));
  }

  /** The readers must have been stopped. */
  resetTo(checkpoint: Checkpoint): void {
    this.checkpoint = checkpoint;
    for (const reader of this.readers) {
      reader.logId = checkpoint.sources[reader.source]?.logId ?? null;
      reader.applied.moveTo(positionIn(checkpoint, reader.source));
    }
  }
}
