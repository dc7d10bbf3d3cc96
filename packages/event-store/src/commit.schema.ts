import type { Commit, Event } from '@duelog/contracts';
import { Schema } from 'mongoose';

export const COMMITS_COLLECTION = 'commits';

/** A commit with the parts that are never published. */
export interface StoredCommit<Held extends Event = Event> extends Commit<Held> {
  keys: string[];
  fingerprint?: string;
  /** JSON that stays with the commit, such as a battle's log. */
  attachment?: string;
}

export type Draft<Held extends Event = Event> = Omit<StoredCommit<Held>, 'position'>;

export type CommitDocument<Held extends Event = Event> = Omit<Draft<Held>, 'at' | 'keys'> & {
  _id: number;
  at: Date;
  /** Absent rather than empty, because two empty arrays collide in a unique index. */
  keys?: string[];
};

export const commitSchema = new Schema<CommitDocument>(
  {
    _id: Number,
    at: Date,
    actor: String,
    cause: String,
    correlationId: String,
    events: [{ _id: false, type: { type: String }, data: Schema.Types.Mixed }],
    keys: [String],
    fingerprint: String,
    attachment: String,
  },
  { collection: COMMITS_COLLECTION, versionKey: false },
).index({ keys: 1 }, { unique: true, sparse: true });

export function toDocument<Held extends Event>(draft: Draft<Held>, position: number): CommitDocument<Held> {
  return {
    _id: position,
    ...draft,
    at: new Date(draft.at),
    keys: draft.keys.length ? draft.keys : undefined,
  };
}

export function fromDocument<Held extends Event>(document: CommitDocument<Held>): StoredCommit<Held> {
  const { _id, at, keys, ...rest } = document;
  return { position: _id, at: at.toISOString(), keys: keys ?? [], ...rest };
}
