import { batched } from '@duelog/async';
import { isRefusal, type Refusal } from '@duelog/contracts';
import { type Checkpoint, touchedSince } from '@duelog/event-log';
import { Runtime } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Order, Table } from '../domain/standing.js';
import type { Generation } from '../views/generation.js';
import { histogramKey } from '../views/keys.js';
import { HeldList, Ladder } from './ladder.js';
import { Serving } from './serving.js';
import { findSeason } from './standing-record.js';

/** Of all lists together, at about 600 bytes each. */
const MAX_HELD_ROWS = 100_000;
/** What an empty list counts as, for its histogram. */
const ROWS_PER_LIST = 100;
/** A wave that takes longer is stuck, and the next goes on without its lists. */
const MAX_WAVE_WAIT_MS = 1_000;

type Shelf = LRUCache<string, { held: HeldList; revision: number }>;

/** The queries that share one snapshot. A list is taken off the shelf for them, and put back if none has failed. */
export class Wave {
  private readonly lists = new Map<string, Promise<{ ladder: Ladder; held: HeldList }>>();
  private readonly seasons = new Map<string | undefined, ReturnType<typeof findSeason>>();

  constructor(
    private readonly shelf: Shelf,
    readonly generation: Generation,
    private readonly checkpoint: Checkpoint,
    private readonly nowMs: number,
  ) {}

  season(name: string | undefined): ReturnType<typeof findSeason> {
    if (!this.seasons.has(name)) this.seasons.set(name, findSeason(this.generation, name, this.nowMs));
    return this.seasons.get(name)!;
  }

  async ladder(table: Table, by: Order): Promise<Ladder> {
    const key = histogramKey(table, by);
    if (!this.lists.has(key)) this.lists.set(key, this.take(key, table, by));
    return (await this.lists.get(key)!).ladder;
  }

  async putBack(): Promise<void> {
    const { revision } = this.checkpoint;
    for (const [key, taken] of this.lists) this.shelf.set(key, { held: (await taken).held, revision });
  }

  private async take(key: string, table: Table, by: Order) {
    const shelved = this.shelf.get(key);
    this.shelf.delete(key);
    const touched = shelved && touchedSince(this.checkpoint, shelved.revision);
    const held = touched ? shelved.held : new HeldList();
    const ladder = new Ladder(this.generation, table, by, this.nowMs, held);
    if (touched) await ladder.catchUp([...touched]);
    return { ladder, held };
  }
}

type Query<Value> = (wave: Wave) => Promise<Value | Refusal>;

/**
 * Keeps the parts of boards that are being read in memory. Queries run in waves, one at a time. A wave reads the
 * checkpoint, and then only the standings that have changed since the last wave, and the parts that nobody has read.
 */
@Injectable()
export class HeldLists {
  private readonly shelf: Shelf = new LRUCache({
    maxSize: MAX_HELD_ROWS,
    sizeCalculation: ({ held }) => held.stretches.size + ROWS_PER_LIST,
  });

  constructor(
    private readonly serving: Serving,
    private readonly runtime: Runtime,
  ) {}

  read<Value>(query: Query<Value>): Promise<Value | Refusal> {
    return this.inWave(query) as Promise<Value | Refusal>;
  }

  private readonly inWave = batched(async (queries: readonly Query<unknown>[]) => {
    const answers = await this.serving.readSnapshot(async (generation, checkpoint) => {
      const wave = new Wave(this.shelf, generation, checkpoint, this.runtime.clock.nowMs());
      const values = await Promise.all(queries.map((query) => query(wave)));
      await wave.putBack();
      return values;
    });
    return isRefusal(answers) ? queries.map(() => answers) : answers;
  }, MAX_WAVE_WAIT_MS);
}
