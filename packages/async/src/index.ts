export { batched, batchedById, shared } from './batched.js';
export { type Clock, pause, repeat, systemClock } from './clock.js';
export { Lookout } from './lookout.js';
export { messageOf, retryForever } from './retry.js';
export { Watermark } from './watermark.js';
