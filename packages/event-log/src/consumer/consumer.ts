import { type Commit, recordedEvents, type Source, type SourceProgress, SOURCES } from '@duelog/contracts';
import { DataError, pause } from '@duelog/event-store';
import pLimit from 'p-limit';
import type { Logger } from '../event-log.js';
import { retry } from '../retry.js';
import { type Checkpoint, type Checkpoints, nextGeneration, positionIn } from './checkpoints.js';
import { type Handlers, runReactions, runViews } from './handlers.js';
import { type Follow, SourceReader } from './source-reader.js';
import { ViewBatch, type ViewMemory } from './view-batch.js';
import type { Views } from './views.js';

const SYNC_INTERVAL_MS = 1_000;
/** Long enough for every query that began on an old generation to have ended. */
const OLD_GENERATION_GRACE_MS = 5_000;

export interface ConsumerOptions {
  follow: Follow;
  checkpoints: Checkpoints;
  views: Views;
  /** Raise it when a view changes: the next start then rebuilds them. */
  viewsVersion: number;
  /** Called before taking over another replica's progress, to learn of the commits that its reactions made. */
  beforeAdopting?: () => Promise<unknown>;
  logger: Logger;
}

/**
 * Applies the logs that a service reads: for each batch, first the reactions, then the views together with
 * the checkpoint. Every replica does so. They race for the checkpoint, and the loser takes the winner's word.
 */
export class Consumer {
  private readonly readers = new Map<Source, SourceReader>();
  /** The checkpoint and the views are changed by one source at a time. */
  private readonly inTurn = pLimit(1);
  private readonly stopping = new AbortController();
  private reading = new AbortController();
  private handlers: Handlers = { reactions: [], views: [] };
  private checkpoint!: Checkpoint;
  private readonly memory: ViewMemory = new Map();
  private tidyAtMs = Infinity;
  private readonly running = new Set<Promise<unknown>>();

  constructor(private readonly options: ConsumerOptions) {}

  async start(handlers: Handlers): Promise<void> {
    const { checkpoints, follow, logger, viewsVersion, views } = this.options;
    this.handlers = handlers;
    for (const source of new Set([...handlers.reactions, ...handlers.views].map(({ source }) => source))) {
      const apply = (commits: Commit[], signal: AbortSignal) => this.apply(source, commits, signal);
      this.readers.set(source, new SourceReader(source, follow, apply, logger));
    }
    let stored = await checkpoints.open(viewsVersion);
    while (stored.viewsVersion < viewsVersion) {
      stored =
        (await checkpoints.swap(stored, { ...rewound(stored), viewsVersion })) ?? (await checkpoints.read());
    }
    if (stored.viewsVersion > viewsVersion) throw newerViews(views);
    await this.adopt(stored);
    this.track(
      retry(
        this.stopping.signal,
        () => this.keepInSync(),
        (err) => logger.debug({ err }, 'Cannot sync'),
      ),
    );
  }

  async close(): Promise<void> {
    this.stopping.abort();
    this.reading.abort();
    await Promise.all(this.running);
    // What is not saved here is applied again after the restart, to no effect.
    await this.inTurn(() => this.sync()).catch(() => undefined);
  }

  /** True while the views are being rebuilt, and so say less than they once did. */
  get replaying(): boolean {
    return [...this.readers.values()].some(
      ({ source, applied }) => applied.position < this.reactedTo(source),
    );
  }

  /** How many commits the views hold, out of those that they must hold to be whole again. */
  get replay(): { generation: number; processed: number; total: number } {
    const counts = { generation: this.checkpoint.generation, processed: 0, total: 0 };
    for (const { source, applied } of this.readers.values()) {
      counts.processed += Math.min(applied.position, this.reactedTo(source));
      counts.total += this.reactedTo(source);
    }
    return counts;
  }

  reached(source: Source, position: number, timeoutMs: number): Promise<boolean> {
    const reader = this.readers.get(source);
    if (!reader) throw new Error(`This service does not read the log of ${source}.`);
    return reader.applied.reaches(position, timeoutMs);
  }

  progress(): SourceProgress[] {
    return [...this.readers.values()].map(({ source, applied, stuck }) => ({
      source,
      position: applied.position,
      stuck,
    }));
  }

  problems(): string[] {
    return [...this.readers.values()].flatMap(({ source, disconnected, stuck }) => [
      ...(disconnected ? [disconnected] : []),
      ...(stuck ? [`Stuck on position ${stuck.position} of ${source}: ${stuck.error}`] : []),
    ]);
  }

  /** Starts over with empty views. No reaction runs again. Gives the new generation. */
  rebuildViews(): Promise<number> {
    return this.inTurn(async () => {
      for (;;) {
        const next = await this.options.checkpoints.swap(this.checkpoint, rewound(this.withProgress()));
        await this.adopt(next ?? (await this.options.checkpoints.read()));
        if (next) return next.generation;
      }
    });
  }

  /** Takes over a checkpoint that was changed from outside, without waiting for the next sync. */
  refresh(): Promise<void> {
    return this.inTurn(async () => this.adopt(await this.options.checkpoints.read()));
  }

  private async apply(source: Source, commits: Commit[], signal: AbortSignal): Promise<void> {
    const { applied } = this.readers.get(source)!;
    const after = (position: number) => commits.filter((commit) => commit.position > position);
    const ofSource = <Handler extends { source: Source }>(all: Handler[]) =>
      all.filter((one) => one.source === source);
    const last = commits.at(-1)?.position ?? 0;

    const reactions = ofSource(this.handlers.reactions);
    if (reactions.length > 0) {
      await runReactions(
        reactions,
        recordedEvents(source, after(Math.max(applied.position, this.reactedTo(source)))),
      );
    }
    const views = ofSource(this.handlers.views);
    if (views.length === 0) return signal.aborted ? undefined : applied.raise(last);

    await this.inTurn(async () => {
      while (!signal.aborted && applied.position < last) {
        const batch = new ViewBatch(this.options.views, this.checkpoint.generation, this.memory);
        try {
          await runViews(views, recordedEvents(source, after(applied.position)), batch);
          if (batch.writes.size === 0) applied.raise(last);
          else await this.save(this.withProgress({ [source]: last }), batch);
        } catch (error) {
          this.memory.clear();
          throw error;
        }
      }
    });
  }

  private async save({ sources }: Checkpoint, batch?: ViewBatch): Promise<void> {
    const { checkpoints } = this.options;
    const saved = await checkpoints.swap(this.checkpoint, { sources }, batch?.writes);
    if (saved) this.advanceTo(saved);
    else await this.adopt(await checkpoints.read());
  }

  private async keepInSync(): Promise<void> {
    for (const { signal } = this.stopping; !signal.aborted; await pause(SYNC_INTERVAL_MS, signal)) {
      await this.inTurn(() => this.sync());
      if (Date.now() < this.tidyAtMs) continue;
      await this.options.views.dropGenerations((generation) => generation < this.checkpoint.generation);
      this.tidyAtMs = Infinity;
    }
  }

  /** Saves the progress that changed no view, or else looks for another replica's. */
  private async sync(): Promise<void> {
    const isAhead = ({ source, applied }: SourceReader) =>
      applied.position > (this.checkpoint.sources[source]?.position ?? 0);
    if ([...this.readers.values()].some(isAhead)) return this.save(this.withProgress());
    const stored = await this.options.checkpoints.read();
    if (stored.revision !== this.checkpoint.revision) await this.adopt(stored);
  }

  private async adopt(stored: Checkpoint): Promise<void> {
    const { views, viewsVersion, beforeAdopting } = this.options;
    this.memory.clear();
    if (stored.viewsVersion > viewsVersion) throw newerViews(views);
    await beforeAdopting?.();
    if (stored.generation === this.checkpoint?.generation) return this.advanceTo(stored);

    await views.open(stored.generation);
    this.tidyAtMs = Date.now() + OLD_GENERATION_GRACE_MS;
    // A generation that was built beside the old one takes over where that one stood: the readers read on.
    if (this.checkpoint && !isBehind(stored, this.checkpoint)) return this.advanceTo(stored);

    this.reading.abort();
    this.reading = new AbortController();
    this.checkpoint = stored;
    for (const reader of this.readers.values()) {
      reader.logId = stored.sources[reader.source]?.logId ?? null;
      reader.applied.moveTo(stored.sources[reader.source]?.position ?? 0);
      if (!this.stopping.signal.aborted) this.track(reader.run(this.reading.signal));
    }
  }

  private advanceTo(checkpoint: Checkpoint): void {
    this.checkpoint = checkpoint;
    for (const { source, applied } of this.readers.values())
      applied.raise(checkpoint.sources[source]?.position ?? 0);
  }

  private withProgress(positions: Partial<Record<Source, number>> = {}): Checkpoint {
    const sources = { ...this.checkpoint.sources };
    for (const { source, applied, logId } of this.readers.values()) {
      const position = positions[source] ?? applied.position;
      sources[source] = { position, reactedTo: Math.max(position, this.reactedTo(source)), logId };
    }
    return { ...this.checkpoint, sources };
  }

  private reactedTo(source: Source): number {
    return this.checkpoint.sources[source]?.reactedTo ?? 0;
  }

  private track(work: Promise<unknown>): void {
    this.running.add(work);
    void work.finally(() => this.running.delete(work));
  }
}

function isBehind(checkpoint: Checkpoint, other: Checkpoint): boolean {
  return SOURCES.some((source) => positionIn(checkpoint, source) < positionIn(other, source));
}

function rewound(checkpoint: Checkpoint): Partial<Checkpoint> {
  const atStart = Object.entries(checkpoint.sources).map(
    ([source, at]) => [source, { ...at, position: 0 }] as const,
  );
  return { generation: nextGeneration(checkpoint), sources: Object.fromEntries(atStart) };
}

function newerViews(views: Views): Error {
  return new DataError(
    `The views in ${views.connection.name} were built by a newer Duelog. Upgrade this one.`,
  );
}
