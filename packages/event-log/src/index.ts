export {
  type Checkpoint,
  Checkpoints,
  CHECKPOINTS_COLLECTION,
  nextGeneration,
  positionIn,
} from './consumer/checkpoints.js';
export { Consumer } from './consumer/consumer.js';

export { type Handlers, type ReactionHandler, runViews, type ViewHandler } from './consumer/handlers.js';

export { byRow, RememberedRows } from './consumer/remembered-rows.js';
export { touchedSince } from './consumer/touched.js';
export type { Follow } from './consumer/source-reader.js';
export { ViewBatch, type Writes } from './consumer/view-batch.js';
export {
  type AnyView,
  bySubject,
  collectionName,
  defineView,
  type ViewDefinition,
  Views,
} from './consumer/views.js';
export type { Batch, EventLog, Publication } from './event-log.js';
export { followStore, InProcessEventLog } from './in-process.event-log.js';
export { KafkaEventLog } from './kafka/kafka.event-log.js';
export type { Topic } from './kafka/topic.js';
export { Lease } from './lease.js';

export { despiteAbandonedTransactions } from './consumer/abandoned-transactions.js';
export { listIndexes } from './consumer/list-indexes.js';
