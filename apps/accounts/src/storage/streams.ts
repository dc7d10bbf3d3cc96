import { STREAM_REPORT_MS, type StreamChange } from '@duelog/contracts';
import { Inject, Injectable } from '@nestjs/common';
import mongoose, { type Connection, type Model, Schema } from 'mongoose';

/** A gateway that is silent for this long has died, and its streams with it. This is the machine's own time. */
const GATEWAY_SILENCE_MS = 10_000;
const CLOSED_PER_ROUND = 2_000;

/** All the event streams of one player on one gateway. */
interface StreamRow extends StreamChange {
  _id: string;
  gatewayId: string;
}

export type ClosedStream = StreamRow & { closedAtMs: number };

interface GatewayRow {
  _id: string;
  heardAtMs: number;
}

const streamSchema = new Schema<StreamRow>(
  { _id: String, playerId: String, gatewayId: String, closedAtMs: Number },
  { collection: 'streams', versionKey: false },
)
  .index({ closedAtMs: 1, gatewayId: 1 })
  .index({ playerId: 1 });

const gatewaySchema = new Schema<GatewayRow>(
  { _id: String, heardAtMs: Number },
  { collection: 'gateways', versionKey: false },
);

/** Who has an event stream on which gateway. The gateways can say it all again, so no backup holds it. */
@Injectable()
export class Streams {
  private readonly streams: Model<StreamRow>;
  private readonly gateways: Model<GatewayRow>;

  constructor(@Inject(mongoose.Connection) connection: Connection) {
    this.streams = connection.model('streams', streamSchema);
    this.gateways = connection.model('gateways', gatewaySchema);
  }

  async onModuleInit(): Promise<void> {
    await this.streams.createIndexes();
  }

  /** Gives whether the gateway was known. */
  async report(gatewayId: string, changes: StreamChange[]): Promise<boolean> {
    const { matchedCount } = await this.gateways.updateOne(
      { _id: gatewayId },
      { heardAtMs: Date.now() },
      { upsert: true },
    );
    const writes = changes.map((change) => ({
      updateOne: {
        filter: { _id: `${change.playerId}/${gatewayId}` },
        update: { ...change, gatewayId },
        upsert: true,
      },
    }));
    if (writes.length > 0) await this.streams.bulkWrite(writes);
    return matchedCount > 0;
  }

  /** The gateway is forgotten last, so one that comes back at any point is told to name its streams again. */
  async closeThoseOfDeadGateways(nowMs: number): Promise<void> {
    const dead = await this.gateways.find({ heardAtMs: { $lt: Date.now() - GATEWAY_SILENCE_MS } }).lean();
    for (const { _id, heardAtMs } of dead) {
      const closedAtMs = nowMs - (Date.now() - heardAtMs) + STREAM_REPORT_MS;
      await this.streams.updateMany({ closedAtMs: null, gatewayId: _id }, { closedAtMs });
      await this.gateways.deleteOne({ _id });
    }
  }

  /** Oldest first. */
  closed(): Promise<ClosedStream[]> {
    return this.streams
      .find({ closedAtMs: { $gte: 0 } })
      .sort({ closedAtMs: 1 })
      .limit(CLOSED_PER_ROUND)
      .lean<ClosedStream[]>();
  }

  /** Those that are still on record, and that no other stream of their player has outlasted. */
  async lastOfTheirPlayers(closed: ClosedStream[]): Promise<ClosedStream[]> {
    if (closed.length === 0) return [];
    const rows = await this.streams
      .find({ playerId: { $in: closed.map(({ playerId }) => playerId) } })
      .lean();
    const lastMs = new Map<string, number>();
    for (const { playerId, closedAtMs } of rows)
      lastMs.set(playerId, Math.max(lastMs.get(playerId) ?? 0, closedAtMs ?? Infinity));
    return closed.filter(({ playerId, closedAtMs }) => lastMs.get(playerId) === closedAtMs);
  }

  /** Forgets each, unless it has been opened again. */
  async forget(closed: ClosedStream[]): Promise<void> {
    if (closed.length > 0)
      await this.streams.bulkWrite(
        closed.map(({ _id, closedAtMs }) => ({ deleteOne: { filter: { _id, closedAtMs } } })),
      );
  }
}
