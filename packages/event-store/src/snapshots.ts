import { batched, batchedById } from '@duelog/async';
import { type Connection, type Model, Schema } from 'mongoose';
import { rawCollection } from './database.js';
import type { Folded } from './stream.js';

export const SNAPSHOTS_COLLECTION = 'snapshots';

export interface Snapshot {
  _id: string;
  version: number;
  position: number;
  /** JSON, since a game's profile may use names that MongoDB treats specially. */
  state: string;
}

const snapshotSchema = new Schema<Snapshot>(
  { _id: String, version: Number, position: Number, state: String },
  { collection: SNAPSHOTS_COLLECTION, versionKey: false },
);

/** A snapshot's id is this and the id of its stream. */
export function snapshotPrefix({ name, shape }: { name: string; shape: number }): string {
  return `${name}.${shape}/`;
}

/** Saved states that keep loading short. Any of them can be lost or out of date: the commits are the truth. */
export class Snapshots {
  private readonly model: Model<Snapshot>;

  constructor(connection: Connection) {
    this.model = connection.model(SNAPSHOTS_COLLECTION, snapshotSchema);
  }

  async find<State>(id: string): Promise<Folded<State> | undefined> {
    const snapshot = await this.findById(id);
    if (!snapshot) return undefined;
    return {
      version: snapshot.version,
      position: snapshot.position,
      state: JSON.parse(snapshot.state) as State,
    };
  }

  /** Saves in the background. A failure only makes a later load longer, and that load saves again. */
  keep(id: string, { version, position, state }: Folded<unknown>): void {
    this.replace({ _id: id, version, position, state: JSON.stringify(state) }).catch(() => undefined);
  }

  private readonly findById = batchedById((ids: string[]) => this.model.find({ _id: { $in: ids } }).lean());

  private readonly replace = batched(async (snapshots: readonly Snapshot[]) => {
    await rawCollection<Snapshot>(this.model.db, SNAPSHOTS_COLLECTION).bulkWrite(
      snapshots.map((replacement) => ({
        replaceOne: { filter: { _id: replacement._id }, replacement, upsert: true },
      })),
    );
    return snapshots.map(() => null);
  });
}
