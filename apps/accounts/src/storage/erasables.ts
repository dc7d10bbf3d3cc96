import { batchedById } from '@duelog/async';
import { EventStore } from '@duelog/event-store';
import { Chores } from '@duelog/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import mongoose, { type Connection, type Model, Schema } from 'mongoose';

const ORPHAN_AFTER_MS = 86_400_000;
const ORPHAN_SWEEP_MS = 600_000;
const ORPHANS_PER_ROUND = 1_000;

/** A secret or a piece of personal text. It is never changed, and counts once a commit names it. */
export interface Erasable {
  _id: string;
  playerId: string;
  kind: 'nickname' | 'password' | 'identity' | 'personal' | 'note';
  text: string;
}

const erasableSchema = new Schema<Erasable & { uncheckedSince?: Date }>(
  { _id: String, playerId: String, kind: String, text: String, uncheckedSince: Date },
  { collection: 'erasables', versionKey: false },
)
  .index({ playerId: 1 })
  .index({ uncheckedSince: 1 }, { sparse: true });

/** The key by which a commit says that it names an erasable document. */
export function erasableKey(id: string): string {
  return `erasable/${id}`;
}

/** The part of `Erasables` that needs no running service. */
export function erasableReader(connection: Connection): Erasables['textOf'] {
  const model = connection.model('erasables', erasableSchema);
  const findById = batchedById((ids: string[]) => model.find({ _id: { $in: ids } }).lean());
  return async (id) => (id ? (await findById(id))?.text : undefined);
}

/** Events are permanent, so they hold only the ids of what a player may want forgotten. */
@Injectable()
export class Erasables {
  /** Undefined once it is erased. */
  readonly textOf: (id: string | null | undefined) => Promise<string | undefined>;
  private readonly model: Model<Erasable & { uncheckedSince?: Date }>;

  constructor(
    @Inject(mongoose.Connection) connection: Connection,
    private readonly store: EventStore,
    chores: Chores,
  ) {
    this.model = connection.model('erasables', erasableSchema);
    this.textOf = erasableReader(connection);
    chores.every('erase orphans', ORPHAN_SWEEP_MS, (nowMs, signal) => this.eraseOrphans(nowMs, signal));
  }

  async onModuleInit(): Promise<void> {
    await this.model.createIndexes();
  }

  async fieldsOf(id: string | null | undefined): Promise<Record<string, unknown>> {
    return JSON.parse((await this.textOf(id)) ?? '{}') as Record<string, unknown>;
  }

  async insert(erasables: Erasable[], nowMs: number): Promise<void> {
    const uncheckedSince = new Date(nowMs);
    await this.model.insertMany(
      erasables.map((erasable) => ({ ...erasable, uncheckedSince })),
      { lean: true },
    );
  }

  async erase(ids: string[]): Promise<void> {
    if (ids.length > 0) await this.model.deleteMany({ _id: { $in: ids } });
  }

  async textsOf(playerId: string, kind: Erasable['kind']): Promise<string[]> {
    return (await this.model.find({ playerId, kind }).lean()).map(({ text }) => text);
  }

  async eraseAllOf(playerId: string): Promise<void> {
    await this.model.deleteMany({ playerId });
  }

  /** A process that dies between inserting a document and committing leaves one that nothing names. */
  async eraseOrphans(nowMs: number, signal?: AbortSignal): Promise<void> {
    while (!signal?.aborted) {
      const filter = { uncheckedSince: { $lt: new Date(nowMs - ORPHAN_AFTER_MS) } };
      const ids = (await this.model.find(filter, { _id: 1 }).limit(ORPHANS_PER_ROUND).lean()).map(
        ({ _id }) => _id,
      );
      if (ids.length === 0) return;
      const holders = await this.store.log.holdersOf(ids.map(erasableKey));
      await this.erase(ids.filter((_, index) => !holders[index]));
      await this.model.updateMany({ _id: { $in: ids } }, { $unset: { uncheckedSince: 1 } });
    }
  }
}
