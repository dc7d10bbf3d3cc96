import { Lookout, messageOf, pause, retryForever, Watermark } from '@duelog/async';
import { type Commit, type Heads, type LogName, recordedEvents } from '@duelog/contracts';
import { DataError } from '@duelog/event-store';
import pLimit from 'p-limit';
import type { Logger } from '../event-log.js';
import { type Checkpoint, type Checkpoints, positionIn, rewound } from './checkpoints.js';
import { type Handlers, handlersOf, runReactions, runViews } from './handlers.js';
import { Progress } from './progress.js';
import { Remembered } from './remembered.js';
import { type Follow, SourceReader } from './source-reader.js';
import { touchedAfter } from './touched.js';
import { type LateRow, ViewBatch, type ViewCache } from './view-batch.js';
import type { Views } from './views.js';

const SYNC_INTERVAL_MS = 1_000;
const MAX_LATE_ROWS = 200;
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
  /** For the checkpoints of other replicas. */
  lookout?: Lookout;
  logger: Logger;
}

/**
 * Applies the logs that a service reads: for each batch, first the reactions, then the views together with
 * the checkpoint. Every replica does so. They race for the checkpoint, and the loser takes the winner's word.
 */
export class Consumer {
  readonly progress = new Progress();
  /** Rises whenever the views may have changed, by whichever replica. */
  readonly changes = new Watermark();
  /** The checkpoint and the views are changed by one source at a time. */
  private readonly inTurn = pLimit(1);
  private readonly stopping = new AbortController();
  private reading = new AbortController();
  private readonly cache: ViewCache = new Map();
  private readonly memories: Pick<Remembered<unknown>, 'advanceTo'>[] = [];
  private lateRows: LateRow[] = [];
  private tidyAtMs = Infinity;
  private readonly running = new Set<Promise<unknown>>();

  private readonly lookout: Lookout;

  constructor(private readonly options: ConsumerOptions) {
    this.lookout = options.lookout ?? new Lookout();
  }

  async start(handlers: Handlers): Promise<void> {
    const { checkpoints, follow, logger, viewsVersion } = this.options;
    for (const source of new Set([...handlers.reactions, ...handlers.views].map(({ source }) => source))) {
      const own = handlersOf(source, handlers);
      const apply = (commits: Commit[], signal: AbortSignal) => this.apply(source, own, commits, signal);
      this.progress.readers.push(new SourceReader(source, follow, apply, logger));
    }
    await this.adopt(await checkpoints.open(viewsVersion));
    this.track(
      retryForever(
        this.stopping.signal,
        () => this.keepInSync(),
        (err) => {
          if (this.progress.syncFailure !== messageOf(err)) logger.warn({ err }, 'Cannot keep the views');
          this.progress.syncFailure = messageOf(err);
        },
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

  /** Starts over with empty views. No reaction runs again. Gives the new generation. */
  rebuildViews(): Promise<number> {
    const {
      progress,
      options: { checkpoints },
    } = this;
    return this.inTurn(async () => {
      for (;;) {
        const next = await checkpoints.swap(progress.checkpoint, rewound(progress.next()));
        await this.adopt(next ?? (await checkpoints.read()));
        if (next) return next.generation;
      }
    });
  }

  /** A memory that hears of every batch, so that it lasts through a time when nobody reads. */
  remember<Value>(maxSubjects: number): Remembered<Value> {
    const memory = new Remembered<Value>(maxSubjects);
    this.memories.push(memory);
    return memory;
  }

  /** For a request: the stored checkpoint. With `asOf`, this replica's own serves once it has come that far. */
  async checkpoint(asOf?: Heads): Promise<Checkpoint> {
    return asOf && this.progress.hasApplied(asOf)
      ? this.progress.checkpoint
      : this.options.checkpoints.latest();
  }

  /** Stores the late rows of all that has been applied. */
  async flush(): Promise<void> {
    if (this.lateRows.length === 0) return;
    await this.inTurn(async () => {
      while (this.lateRows.length > 0) await this.save(this.progress.next());
    });
  }

  /** Ends the rest of whoever waits for `changes`. */
  stir(): void {
    this.lookout.stir();
    this.changes.raise(this.changes.position + 1);
  }

  /** Takes over a checkpoint that was changed from outside, without waiting for the next sync. */
  refresh(): Promise<void> {
    return this.inTurn(async () => this.adopt(await this.options.checkpoints.read()));
  }

  private async apply(
    source: LogName,
    { reactions, views }: Handlers,
    commits: Commit[],
    signal: AbortSignal,
  ): Promise<void> {
    const { progress } = this;
    const { applied } = progress.readerOf(source);
    const eventsAfter = (position: number) =>
      recordedEvents(
        source,
        commits.filter((commit) => commit.position > position),
      );
    const last = commits.at(-1)?.position ?? 0;

    if (reactions.length > 0)
      await runReactions(reactions, eventsAfter(Math.max(applied.position, progress.reactedTo(source))));
    if (views.length === 0) return signal.aborted ? undefined : applied.raise(last);

    await this.inTurn(async () => {
      while (!signal.aborted && applied.position < last) {
        const batch = this.newBatch();
        try {
          await runViews(views, eventsAfter(applied.position), batch);
          // "Nothing to write" holds for any generation only if it does not rest on this one's rows. Else the
          // checkpoint must say so now, or a rebuild could switch in at an earlier position and never see the batch.
          const isFull = this.lateRows.length + batch.lateRows.length > MAX_LATE_ROWS;
          if (batch.isUrgent || batch.hasRead || isFull) {
            await this.save(progress.next({ [source]: last }), batch);
          } else {
            this.lateRows.push(...batch.lateRows);
            applied.raise(last);
          }
        } catch (error) {
          this.cache.clear();
          throw error;
        }
      }
    });
  }

  private newBatch(): ViewBatch {
    return new ViewBatch(this.options.views, this.progress.checkpoint.generation, this.cache);
  }

  private async save({ sources }: Checkpoint, batch = this.newBatch()): Promise<void> {
    const { checkpoints } = this.options;
    const { checkpoint } = this.progress;
    const { isUrgent } = batch;
    batch.includeEarlier(this.lateRows);
    const touched = touchedAfter(checkpoint, batch.subjects);
    const saved = await checkpoints.swap(checkpoint, { sources, touched }, batch.writes);
    if (!saved) return this.adopt(await checkpoints.read());
    this.lateRows = [];
    this.progress.advanceTo(saved);
    for (const memory of this.memories) memory.advanceTo(saved);
    if (isUrgent) this.stir();
  }

  private async keepInSync(): Promise<void> {
    for (const { signal } = this.stopping; !signal.aborted; await pause(SYNC_INTERVAL_MS, signal)) {
      await this.inTurn(() => this.sync());
      if (Date.now() >= this.tidyAtMs) {
        await this.options.views.dropGenerations(
          (generation) => generation < this.progress.checkpoint.generation,
        );
        this.tidyAtMs = Infinity;
      }
      this.progress.syncFailure = undefined;
    }
  }

  /** Saves the progress that changed no view but by late rows, or else looks for another replica's. */
  private async sync(): Promise<void> {
    if (this.progress.isUnsaved) return this.save(this.progress.next());
    if (!this.lookout.isDue()) return;
    const stored = await this.options.checkpoints.read();
    if (stored.revision !== this.progress.checkpoint.revision) await this.adopt(stored);
  }

  private async adopt(stored: Checkpoint): Promise<void> {
    await this.takeOver(stored);
    for (const memory of this.memories) memory.advanceTo(stored);
    this.stir();
  }

  private async takeOver(stored: Checkpoint): Promise<void> {
    const {
      progress,
      options: { views, viewsVersion, beforeAdopting },
    } = this;
    this.cache.clear();
    if (stored.viewsVersion > viewsVersion) {
      throw new DataError(
        `The views in ${views.connection.name} were built by a newer Duelog. Upgrade this one.`,
      );
    }
    await beforeAdopting?.();
    this.lateRows = this.lateRows.filter(({ source, position }) => position > positionIn(stored, source));
    if (stored.generation === progress.checkpoint.generation) return progress.advanceTo(stored);

    await views.open(stored.generation);
    this.tidyAtMs = Date.now() + OLD_GENERATION_GRACE_MS;
    if (progress.canAdvanceTo(stored)) return progress.advanceTo(stored);

    this.reading.abort();
    this.reading = new AbortController();
    this.lateRows = [];
    progress.resetTo(stored);
    if (!this.stopping.signal.aborted)
      for (const reader of progress.readers) this.track(reader.run(this.reading.signal));
  }

  private track(work: Promise<unknown>): void {
    this.running.add(work);
    void work.finally(() => this.running.delete(work));
  }
}
