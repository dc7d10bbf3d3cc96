export type { DecisionContext } from './attempt.js';

export { type AtSnapshot, withSnapshot } from './causality.js';
export { CommitLog, MAX_COMMITS_PER_READ } from './commit-log.js';
export {
  type CommitDocument,
  COMMITS_COLLECTION,
  commitSchema,
  fromDocument,
  type StoredCommit,
  upcastCommit,
} from './commit.schema.js';
export { connectDatabase, isDatabaseError, isDuplicateKey, isNotAllowed, rawCollection } from './database.js';
export {
  confirming,
  type Decide,
  type Decision,
  decisionOf,
  done,
  EventStore,
  jsonBytes,
  keyReused,
  type Origin,
  type Outcome,
  reactionTo,
  timer,
  type Verdict,
} from './event-store.js';
export {
  DataError,
  FORMAT_VERSION,
  IDENTITY_COLLECTION,
  type LogIdentity,
  requireUsable,
} from './log-identity.js';

export { Overloaded } from './overloaded.js';

export { type Snapshot, snapshotName, snapshotPrefix, SNAPSHOTS_COLLECTION } from './snapshots.js';
export { foldCommit, type Folded, type Stream, streamKey, emptyStream } from './stream.js';

export { searchEvents } from './search-events.js';
