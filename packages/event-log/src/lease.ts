import { randomUUID } from 'node:crypto';
import { type Connection, type Model, mongo, Schema } from 'mongoose';

const LEASE_MS = 3_000;
const RENEW_AFTER_MS = 1_000;
const DUPLICATE_KEY = 11000;

interface LeaseRow {
  _id: string;
  holder: string;
  until: Date;
}

const leaseSchema = new Schema<LeaseRow>(
  { _id: String, holder: String, until: Date },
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

  constructor(
    connection: Connection,
    private readonly job: string,
  ) {
    this.model = connection.model('leases', leaseSchema);
  }

  /** Takes or renews the lease. Gives false if another replica has it. Cheap to call often. */
  async hold(): Promise<boolean> {
    const nowMs = Date.now();
    if (nowMs - this.renewedAtMs < RENEW_AFTER_MS) return true;
    try {
      await this.model.updateOne(
        { _id: this.job, $or: [{ holder: this.holder }, { until: { $lt: new Date(nowMs) } }] },
        { holder: this.holder, until: new Date(nowMs + LEASE_MS) },
        { upsert: true, writeConcern: { w: 1 } },
      );
    } catch (error) {
      if (error instanceof mongo.MongoServerError && error.code === DUPLICATE_KEY) return false;
      throw error;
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
