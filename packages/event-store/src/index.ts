export type { Situation } from './attempt.js';
export { batched, batchedById } from './batched.js';
export { CommitLog, MAX_COMMITS_PER_READ } from './commit-log.js';
export {
  type CommitDocument,
  COMMITS_COLLECTION,
  commitSchema,
  fromDocument,
  type StoredCommit,
} from './commit.schema.js';
export { connectDatabase, isDatabaseError, isDuplicateKey, rawCollection } from './database.js';
export {
  type Decide,
  type Decision,
  done,
  EventStore,
  jsonBytes,
  keyReused,
  type Outcome,
  type Verdict,
} from './event-store.js';
export {
  DataError,
  FORMAT_VERSION,
  IDENTITY_COLLECTION,
  type LogIdentity,
  requireUsable,
} from './log-identity.js';
export { type Origin, reactionTo, timer } from './origin.js';
export { Overloaded } from './overloaded.js';
export { pause } from './pause.js';
export { type Snapshot, snapshotPrefix, SNAPSHOTS_COLLECTION } from './snapshots.js';
export { foldCommit, type Folded, type Stream, streamKey, unborn } from './stream.js';
export { Watermark } from './watermark.js';

export { type Clock, repeat, systemClock } from './clock.js';
