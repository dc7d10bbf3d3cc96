import { type Recorded, recordedEvents, sourcesOf } from '@duelog/contracts';
import { type Checkpoint, type EventLog, positionIn, ViewBatch, type Views } from '@duelog/event-log';
import { rawCollection } from '@duelog/event-store';
import type { Amendments } from '../domain/amendments.js';
import { ACCOUNTS_EVENTS, BATTLES_EVENTS, Projection } from '../views/projection.js';
import { LogCursor } from './log-cursor.js';

/** A few hundred bytes each. Beyond this many they are stored, and read back as they are needed. */
const MAX_STANDINGS_HELD = 100_000;

export interface ReplayOptions {
  eventLog: Pick<EventLog, 'follow'>;
  views: Views;
  /** An empty generation that nobody else reads or writes, so its writes need no transaction. */
  generation: number;
  amendments: Amendments;
  signal: AbortSignal;
  maxStandingsHeld?: number;
}

/** How many commits the views hold at a checkpoint. */
export function commitsAt(checkpoint: Checkpoint): number {
  return sourcesOf('ranking').reduce((sum, source) => sum + positionIn(checkpoint, source), 0);
}

/** Folds the logs into a generation. Reading, folding and writing overlap. After a failure, start another. */
export class Replay {
  private readonly projection = new Projection(true);
  private readonly closing = new AbortController();
  private readonly cursors: LogCursor[];
  private writing: Promise<unknown> = Promise.resolve();

  constructor(private readonly options: ReplayOptions) {
    const signal = AbortSignal.any([options.signal, this.closing.signal]);
    this.cursors = sourcesOf('ranking').map((source) => new LogCursor(options.eventLog, source, signal));
  }

  get processed(): number {
    return this.cursors.reduce((sum, { position }) => sum + position, 0);
  }

  /** Resolves once the generation holds exactly the checkpoint's commits. Call it again with a later one. */
  async advanceTo(checkpoint: Checkpoint): Promise<void> {
    const { maxStandingsHeld = MAX_STANDINGS_HELD, amendments } = this.options;
    for (const cursor of this.cursors) {
      for await (const commits of cursor.upTo(checkpoint)) {
        const events = recordedEvents(cursor.source, commits);
        const batch = this.newBatch();
        if (cursor.source === 'accounts')
          await this.projection.applyAccounts(ofTypes(ACCOUNTS_EVENTS, events), batch);
        else await this.projection.applyBattles(ofTypes(BATTLES_EVENTS, events), amendments, batch);
        await this.startWriting(batch);
        if (this.projection.standingsHeld > maxStandingsHeld) {
          await this.saveStandings();
          this.projection.forget();
        }
      }
    }
    await this.saveStandings();
  }

  /** Resolves once nothing more will be written. */
  async close(): Promise<void> {
    this.closing.abort();
    await Promise.allSettled([this.writing, ...this.cursors.map((cursor) => cursor.close())]);
  }

  private async saveStandings(): Promise<void> {
    const batch = this.newBatch();
    this.projection.save(batch);
    await this.startWriting(batch);
    await this.writing;
  }

  /** Waits for the batch before this one, and so reports its failure. */
  private async startWriting({ writes }: ViewBatch): Promise<void> {
    await this.writing;
    const { connection } = this.options.views;
    this.writing = Promise.all(
      [...writes].map(([name, operations]) =>
        rawCollection(connection, name).bulkWrite(operations, { ordered: false }),
      ),
    );
    this.writing.catch(() => undefined);
  }

  private newBatch(): ViewBatch {
    return new ViewBatch(this.options.views, this.options.generation);
  }
}

function ofTypes<Type extends Recorded['type']>(
  types: readonly Type[],
  events: Recorded[],
): Recorded<Type>[] {
  return events.filter(({ type }) => types.includes(type as Type)) as Recorded<Type>[];
}
