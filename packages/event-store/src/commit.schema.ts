import { type LogName, type PublishedCommit, readEvents } from '@duelog/contracts';
import { Schema } from 'mongoose';

export const COMMITS_COLLECTION = 'commits';

/** A commit as it is stored: its events as they were written, and the parts that are never published. */
export interface StoredCommit extends PublishedCommit {
  keys: string[];
  fingerprint?: string;
  /** JSON that stays with the commit, such as a battle's log. */
  attachment?: string;
}

export type Draft = Omit<StoredCommit, 'position'>;

export type CommitDocument = Omit<Draft, 'at' | 'keys'> & {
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
    events: [{ _id: false, type: { type: String }, version: Number, data: Schema.Types.Mixed }],
    keys: [String],
    fingerprint: String,
    attachment: String,
  },
  { collection: COMMITS_COLLECTION, versionKey: false },
).index({ keys: 1 }, { unique: true, sparse: true });

export function toDocument(draft: Draft, position: number): CommitDocument {
  return {
    _id: position,
    ...draft,
    at: new Date(draft.at),
    keys: draft.keys.length ? draft.keys : undefined,
  };
}

export function fromDocument(document: CommitDocument): StoredCommit {
  const { _id, at, keys, ...rest } = document;
  return { position: _id, at: at.toISOString(), keys: keys ?? [], ...rest };
}

/** Every reader of a stored commit's events goes through here, and so gets their latest versions. */
export function upcastCommit<Stored extends PublishedCommit>(
  log: LogName,
  commit: Stored,
  wanted?: readonly string[],
) {
  return { ...(commit as Omit<Stored, 'events'>), events: readEvents(log, commit, wanted) };
}
