export { freePort, LOOPBACK, portObstacle } from './ports.js';
export { tryLock } from './processes/folder-lock.js';
export { isAlive, markOf } from './processes/process-mark.js';
export { type ServerProcess, stopOrphans } from './processes/server-process.js';
export type { Report } from './programs/download-cache.js';
export { type LocalKafka, startKafka } from './servers/kafka.server.js';
export { type LocalMongoDb, startMongoDb } from './servers/mongodb.server.js';
export { messageOf, StackError } from './stack-error.js';
export { waitUntil } from './wait-until.js';
