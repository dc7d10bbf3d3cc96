export type * from './api.generated.js';
export { browserStore } from './browser-store.js';
export {
  type ClientOptions,
  createClient,
  type Duelog,
  type FeedEvent,
  type FeedOptions,
  type PlayerEvent,
} from './client.js';
export type { StreamOptions } from './event-stream.js';
export type { EventFilters, FollowOptions } from './follow-events.js';
export { isTableOver } from './follow-table.js';
export type { Answer, CallOptions, Input, Item, Open, Operation } from './operations.js';
export { DuelogError, isProblem, type ProblemCode } from './problem.js';
export { randomKey } from './random-key.js';
export { memoryStore, type SessionStore, type StoredSession } from './session-store.js';
export type { Reply } from './transport.js';
