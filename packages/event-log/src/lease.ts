import { randomUUID } from 'node:crypto';
import { isDuplicateKey } from '@duelog/event-store';
import { type Connection, type Model, Schema } from 'mongoose';

const LEASE_MS = 3_000;
const RENEW_AFTER_MS = 1_000;

interface LeaseRow {
  _id: string;
  holder: string;
  until: Date;
  /** Each replica that is turned away pushes this on. */
  contestedUntil?: Date;
}

const leaseSchema = new Schema<LeaseRow>(
  { _id: String, holder: String, until: Date, contestedUntil: Date },
  { collection: 'leases', versionKey: false },
);

/**
 * Picks one replica for a job. It saves work and guarantees nothing: a paused replica can wake up believing
 * that it still holds the lease, so the job must be safe to do twice.
 */
export class Lease {
  private readonly holder = randomUUID();
  private readonly model: Model<LeaseRow>;
  private renewedAtMs = 0;
  private contested = false;

  constructor(
    connection: Connection,
    private readonly job: string,
  ) {
    this.model = connection.model('leases', leaseSchema);
  }

  /** Whether another replica has held or wanted the lease lately, as of the last `hold`. */
  get isContested(): boolean {
    return this.contested;
  }

  /** Takes or renews the lease. Gives false if another replica has it. Cheap to call often. */
  async hold(): Promise<boolean> {
    const nowMs = Date.now();
    if (nowMs - this.renewedAtMs < RENEW_AFTER_MS) return true;
    const until = new Date(nowMs + LEASE_MS);
    try {
      const before = await this.model.findOneAndUpdate(
        { _id: this.job, $or: [{ holder: this.holder }, { until: { $lt: new Date(nowMs) } }] },
        { holder: this.holder, until },
        { upsert: true, lean: true },
      );
      this.contested = (before?.contestedUntil?.getTime() ?? 0) > nowMs;
    } catch (error) {
      if (!isDuplicateKey(error)) throw error;
      this.contested = true;
      await this.model.updateOne({ _id: this.job }, { contestedUntil: until });
      return false;
    }
    this.renewedAtMs = nowMs;
    return true;
  }

  /** If this fails, the lease lapses by itself. */
  async release(): Promise<void> {
    this.renewedAtMs = 0;
    await this.model.deleteOne({ _id: this.job, holder: this.holder }).catch(() => undefined);
  }
}
