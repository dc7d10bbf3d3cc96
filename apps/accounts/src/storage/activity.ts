import { batched, batchedById } from '@duelog/async';
import { Runtime } from '@duelog/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import mongoose, { type Connection, type Model, Schema } from 'mongoose';

const NOTES_PER_PERIOD = 10;
const MAX_CACHED_PLAYERS = 100_000;
const SILENT_PER_ROUND = 1_000;

export interface Sighting {
  _id: string;
  seenAt: Date;
}

const sightingSchema = new Schema<Sighting>(
  { _id: String, seenAt: Date },
  { collection: 'activity', versionKey: false },
).index({ seenAt: 1 });

/** When each player last gave a sign of life. That is an ordinary field: only changes of presence are events. */
@Injectable()
export class Activity {
  readonly periodMs: number;
  /** A player is noted at most once in this time, so a note can be this much older than their last request. */
  readonly precisionMs: number;
  private readonly model: Model<Sighting>;
  /** When this process last noted each player. */
  private readonly notedAtMs = new LRUCache<string, number>({ max: MAX_CACHED_PLAYERS });
  private readonly requestedAtMs = new LRUCache<string, number>({ max: MAX_CACHED_PLAYERS });

  constructor(
    @Inject(mongoose.Connection) connection: Connection,
    private readonly runtime: Runtime,
  ) {
    this.periodMs = runtime.settings.DUELOG_PRESENCE_SECONDS * 1_000;
    this.precisionMs = this.periodMs / NOTES_PER_PERIOD;
    this.model = connection.model('activity', sightingSchema);
  }

  async onModuleInit(): Promise<void> {
    await this.model.createIndexes();
  }

  noteRequest(playerId: string): Promise<void> {
    this.requestedAtMs.set(playerId, this.runtime.clock.nowMs());
    return this.noteSignOfLife(playerId);
  }

  /** Exact, but only of the requests that this process has seen. */
  lastRequestAtMs(playerId: string): number {
    return this.requestedAtMs.get(playerId) ?? 0;
  }

  async noteSignOfLife(playerId: string): Promise<void> {
    const nowMs = this.runtime.clock.nowMs();
    if (nowMs - (this.notedAtMs.get(playerId) ?? 0) < this.precisionMs) return;
    this.notedAtMs.set(playerId, nowMs);
    await this.note(playerId);
  }

  readonly note = batched(async (playerIds: readonly string[]) => {
    const update = { $max: { seenAt: new Date(this.runtime.clock.nowMs()) } };
    await this.model.bulkWrite(
      playerIds.map((_id) => ({ updateOne: { filter: { _id }, update, upsert: true } })),
    );
    return playerIds.map(() => undefined);
  });

  async seenAtMs(playerId: string): Promise<number> {
    return (await this.findById(playerId))?.seenAt.getTime() ?? 0;
  }

  private readonly findById = batchedById((ids: string[]) => this.model.find({ _id: { $in: ids } }).lean());

  async oldestMs(): Promise<number | undefined> {
    return (await this.model.findOne().sort({ seenAt: 1 }).lean())?.seenAt.getTime();
  }

  /** The sightings from before a time, oldest first. */
  olderThan(timeMs: number): Promise<Sighting[]> {
    return this.model
      .find({ seenAt: { $lt: new Date(timeMs) } })
      .sort({ seenAt: 1 })
      .limit(SILENT_PER_ROUND)
      .lean();
  }

  /** Forgets each sighting, unless the player has been seen again. */
  async forget(sightings: Sighting[]): Promise<void> {
    if (sightings.length > 0)
      await this.model.bulkWrite(sightings.map((filter) => ({ deleteOne: { filter } })));
  }
}
