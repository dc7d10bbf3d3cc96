import { rawCollection } from '@duelog/event-store';
import { Runtime } from '@duelog/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import mongoose, { type Connection } from 'mongoose';

/** A longer silence between two beats is an outage, and none of it is charged. */
const OUTAGE_MS = 1_000;
/** A beat that was sent within this time shows that no outage can have been credited since. */
const FRESH_MS = 500;
const MAX_BEATS_PER_READING = 3;

const GAP = { $subtract: ['$$NOW', { $ifNull: ['$at', '$$NOW'] }] };
const STOPPED_BY_NOW = {
  $add: [{ $ifNull: ['$stoppedMs', 0] }, { $cond: [{ $gt: [GAP, OUTAGE_MS] }, GAP, 0] }],
};

interface Beat {
  _id: 'tables';
  at: Date;
  /** How long, in all, Duelog could not take moves. */
  stoppedMs: number;
}

/**
 * The clock of all tables. It is the service's clock, less every outage. Each sign that moves get through is a beat,
 * written to one document that the replicas share. MongoDB times the gaps, so a process that was paused cannot miss one.
 */
@Injectable()
export class TableTime {
  private last = { sentAtMs: -Infinity, stoppedMs: 0 };
  private beating?: Promise<void>;

  constructor(
    @Inject(mongoose.Connection) private readonly connection: Connection,
    private readonly runtime: Runtime,
  ) {}

  /** For a decision. It counts as a beat. */
  async nowMs(): Promise<number> {
    for (let beats = 0; beats < MAX_BEATS_PER_READING && !this.isFresh(); beats++) await this.beat();
    return this.runtime.clock.nowMs() - this.last.stoppedMs;
  }

  /** For showing. A spectator who gets through is no sign that a move would. */
  async peekMs(): Promise<number> {
    const [seen] = this.isFresh()
      ? []
      : await this.beats()
          .aggregate<Beat>([{ $set: { stoppedMs: STOPPED_BY_NOW } }])
          .toArray();
    return this.runtime.clock.nowMs() - (seen ?? this.last).stoppedMs;
  }

  beat(): Promise<void> {
    return (this.beating ??= this.writeBeat().finally(() => (this.beating = undefined)));
  }

  private beats() {
    return rawCollection<Beat>(this.connection, 'tableTime');
  }

  private isFresh(): boolean {
    return performance.now() - this.last.sentAtMs < FRESH_MS;
  }

  private async writeBeat(): Promise<void> {
    const sentAtMs = performance.now();

    const beat = await this.beats().findOneAndUpdate(
      { _id: 'tables' },
      [{ $set: { stoppedMs: STOPPED_BY_NOW, at: '$$NOW' } }],
      { upsert: true, returnDocument: 'after' },
    );
    this.last = { sentAtMs, stoppedMs: beat!.stoppedMs };
  }
}
