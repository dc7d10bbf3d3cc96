import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Recorded, recordedEvents, sourcesOf } from '@duelog/contracts';
import { type Checkpoint, type EventLog, positionIn, ViewBatch, type Views } from '@duelog/event-log';
import { rawCollection } from '@duelog/event-store';
import { judge, patchesOf } from '../domain/match.js';
import { PlayOrder } from '../domain/play-order.js';
import { FIRST_RULES, orderOf, rulesAfter } from '../domain/rules.js';
import { notedAmendments } from '../views/amendments.view.js';
import { storedGeneration } from '../views/generation.js';
import type { Progress } from '../views/progress.view.js';
import {
  ACCOUNTS_EVENTS,
  BATTLES_EVENTS,
  endedIn,
  type Hindsight,
  type OfBattles,
  Projection,
} from '../views/projection.js';
import { LogCursor } from './log-cursor.js';

/** A few hundred bytes each. Beyond this many they are stored, and read back as they are needed. */
const MAX_STANDINGS_HELD = 100_000;
const RATINGS_PER_TURN = 5_000;

export interface ReplayOptions {
  eventLog: Pick<EventLog, 'follow'>;
  views: Views;
  /** An empty generation that nobody else reads or writes, so its writes need no transaction. */
  generation: number;
  /** The most rows that a correction may rewrite while the replay catches up. */
  mendRows: number;
  signal: AbortSignal;
  maxStandingsHeld?: number;
}

/** How many commits the views hold at a checkpoint. */
export function commitsAt(checkpoint: Checkpoint): number {
  return sourcesOf('ranking').reduce((sum, source) => sum + positionIn(checkpoint, source), 0);
}

/** Folds the logs into a generation. Reading, folding and writing overlap. After a failure, start another. */
export class Replay {
  private projection = new Projection();
  private readonly closing = new AbortController();
  private readonly signal: AbortSignal;
  private readonly cursors: LogCursor[];
  private writing: Promise<unknown> = Promise.resolve();

  constructor(private readonly options: ReplayOptions) {
    this.signal = AbortSignal.any([options.signal, this.closing.signal]);
    this.cursors = sourcesOf('ranking').map((source) => new LogCursor(options.eventLog, source, this.signal));
  }

  get processed(): number {
    return this.cursors.reduce((sum, { position }) => sum + position, 0);
  }

  get progress(): Progress {
    return this.projection.progress;
  }

  /** Resolves once the generation holds exactly the checkpoint's commits, with every amendment among them applied. */
  async fill(start: Checkpoint): Promise<void> {
    const { views, generation } = this.options;
    const hindsight = await this.lookAhead(start);
    const projection = (this.projection = new Projection(hindsight.rules));
    await this.fold(start, (events, batch) => projection.replayBattles(events, hindsight, batch));
    await this.step((batch) => projection.hideMerged(hindsight.rules, batch));
    // Sorting the rows once is far quicker than keeping indexes in order while they arrive.
    await views.create(generation, this.signal);
    while (!(await this.step((batch) => projection.dropLapsed(batch))));
  }

  /** Goes on from there to a later checkpoint, as the live view would. */
  advanceTo(checkpoint: Checkpoint): Promise<void> {
    return this.fold(checkpoint, async (events, batch) => {
      // A correction reads the histories.
      await this.writing;
      await this.projection.applyBattles(events, batch, this.options.mendRows);
    });
  }

  /** Resolves once nothing more will be written. */
  async close(): Promise<void> {
    this.closing.abort();
    await Promise.allSettled([this.writing, ...this.cursors.map((cursor) => cursor.close())]);
  }

  /** The checkpoint's generation has noted the amendments. The order of play takes a reading of the log of its own. */
  private async lookAhead(start: Checkpoint): Promise<Hindsight> {
    const noted = storedGeneration(this.options.views, start.generation);
    const amendments = await notedAmendments(noted, { _id: { $lte: positionIn(start, 'battles') } });
    const [rules, patches, playOrder] = [
      rulesAfter(FIRST_RULES, amendments),
      patchesOf(amendments),
      new PlayOrder(),
    ];
    if (![...rules.orders.values()].includes('played')) return { rules, patches, playOrder };

    const read = new AbortController();
    const cursor = new LogCursor(
      this.options.eventLog,
      'battles',
      AbortSignal.any([this.signal, read.signal]),
    );
    try {
      for await (const commits of cursor.upTo(start)) {
        for (const facts of endedIn(recordedEvents('battles', commits)))
          if (orderOf(rules, facts.game) === 'played') playOrder.add(judge(facts, rules, patches));
      }
    } finally {
      read.abort();
      await cursor.close().catch(() => undefined);
    }
    for (let rating = playOrder.rateAll(), count = 1; !rating.next().done; count++)
      if (count % RATINGS_PER_TURN === 0) await nextTurn(undefined, { signal: this.signal });
    return { rules, patches, playOrder };
  }

  private async fold(
    checkpoint: Checkpoint,
    applyBattles: (events: OfBattles[], batch: ViewBatch) => Promise<void>,
  ): Promise<void> {
    for (const cursor of this.cursors) {
      for await (const commits of cursor.upTo(checkpoint)) {
        const events = recordedEvents(cursor.source, commits);
        const batch = this.newBatch();
        if (cursor.source === 'accounts')
          await this.projection.applyAccounts(ofTypes(ACCOUNTS_EVENTS, events), batch);
        else await applyBattles(ofTypes(BATTLES_EVENTS, events), batch);
        await this.startWriting(batch);
        if (this.isFull) await this.store(this.newBatch());
      }
    }
    await this.store(this.newBatch());
  }

  private get isFull(): boolean {
    return this.projection.standingsHeld > (this.options.maxStandingsHeld ?? MAX_STANDINGS_HELD);
  }

  private async step<Value>(change: (batch: ViewBatch) => Promise<Value>): Promise<Value> {
    const batch = this.newBatch();
    const value = await change(batch);
    await this.store(batch);
    return value;
  }

  /** Stores the standings that have changed, and frees their memory if they are too many. */
  private async store(batch: ViewBatch): Promise<void> {
    this.projection.save(batch);
    await this.startWriting(batch);
    await this.writing;
    if (this.isFull) this.projection.forget();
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
