import { batched, batchedById } from '@duelog/async';
import type { Connection, mongo } from 'mongoose';
import { rawCollection } from './database.js';
import type { Folded } from './stream.js';

export const SNAPSHOTS_COLLECTION = 'snapshots';

const POSITION_DIGITS = 16;
const PAST_ID = /^past\/(.*)\/\d+$/s;

/** Each is stored under its stream and position, for good. A stream's latest is also under the stream's name alone. */
export interface Snapshot {
  _id: string;
  version: number;
  position: number;
  /** JSON, since a game's profile may use names that MongoDB treats specially. */
  state: string;
}

/** The name of a stream's snapshots is this and the id of the stream. */
export function snapshotPrefix({ name, shape }: { name: string; shape: number }): string {
  return `${name}.${shape}/`;
}

export function snapshotName({ _id }: Snapshot): string {
  return PAST_ID.exec(_id)?.[1] ?? _id;
}

function pastId(name: string, position: number): string {
  return `past/${name}/${String(position).padStart(POSITION_DIGITS, '0')}`;
}

/** Saved states that keep loading short. Any of them can be lost or out of date: the commits are the truth. */
export class Snapshots {
  private readonly collection: mongo.Collection<Snapshot>;

  constructor(connection: Connection) {
    this.collection = rawCollection(connection, SNAPSHOTS_COLLECTION);
  }

  /** The last one at or before a position. */
  async find<State>(name: string, upTo: number): Promise<Folded<State> | undefined> {
    const latest = await this.findLatest(name);
    const snapshot = latest && latest.position > upTo ? await this.findPast({ name, upTo }) : latest;
    if (!snapshot) return undefined;
    return {
      version: snapshot.version,
      position: snapshot.position,
      state: JSON.parse(snapshot.state) as State,
    };
  }

  /** Never rejects. A failure only makes a later load longer, and that load saves again. */
  keep(name: string, { version, position, state }: Folded<unknown>): Promise<unknown> {
    return this.save({ _id: name, version, position, state: JSON.stringify(state) }).catch(() => undefined);
  }

  private readonly findLatest = batchedById((names: string[]) =>
    this.collection.find({ _id: { $in: names } }).toArray(),
  );

  /** A page of the feed asks for many neighbouring positions of one stream, and most of them share a snapshot. */
  private readonly findPast = batched(async (wanted: readonly { name: string; upTo: number }[]) => {
    const asked = new Map<string, Promise<Snapshot | null>>();
    const found = new Map<object, Promise<Snapshot | null>>();
    for (const one of [...wanted].sort((a, b) => b.upTo - a.upTo)) {
      const { name, upTo } = one;
      const range = { _id: { $gt: pastId(name, 0), $lte: pastId(name, upTo) } };
      const ask = () => this.collection.findOne(range, { sort: { _id: -1 } });
      const answer =
        asked.get(name)?.then((later) => (later && later.position > upTo ? ask() : later)) ?? ask();
      asked.set(name, answer);
      found.set(one, answer);
    }
    return Promise.all(wanted.map((one) => found.get(one)!));
  });

  private readonly save = batched(async (snapshots: readonly Snapshot[]) => {
    const past = snapshots.map((snapshot) => {
      const _id = pastId(snapshot._id, snapshot.position);
      return { replaceOne: { filter: { _id }, replacement: { ...snapshot, _id }, upsert: true } };
    });
    const latest = [...new Map(snapshots.map((snapshot) => [snapshot._id, snapshot])).values()].map(
      (snapshot) => {
        const later = { $cond: [{ $gt: ['$version', snapshot.version] }, '$$ROOT', { $literal: snapshot }] };
        return {
          updateOne: { filter: { _id: snapshot._id }, update: [{ $replaceWith: later }], upsert: true },
        };
      },
    );
    await this.collection.bulkWrite([...past, ...latest]);
    return snapshots.map(() => null);
  });
}
