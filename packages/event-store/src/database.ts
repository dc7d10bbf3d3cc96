import { type Connection, createConnection, mongo } from 'mongoose';
import { keepCausal } from './causality.js';
import { wakeOnDeadSockets } from './dead-sockets.js';

const SERVER_SELECTION_TIMEOUT_MS = 3_000;
const WRITE_CONCERN_TIMEOUT_MS = 10_000;
const SOCKET_TIMEOUT_MS = 60_000;
const MAX_POOL_SIZE = 32;
const DUPLICATE_KEY = 11000;
/** Unauthorized, CommandNotFound, CommandNotSupported, and the one code of Atlas's small tiers. */
const NOT_ALLOWED: unknown[] = [13, 59, 115, 8000];

/** Opens a service's own database, reading and writing at `majority` whatever the URL says, and never into the past. */
export async function connectDatabase(
  url: string,
  name: string,
  socketTimeoutMs = SOCKET_TIMEOUT_MS,
): Promise<Connection> {
  const connection = createConnection(url, {
    dbName: name,
    appName: name,
    readPreference: 'primary',
    readConcern: { level: 'majority' },
    writeConcern: { w: 'majority', wtimeoutMS: WRITE_CONCERN_TIMEOUT_MS },
    serverSelectionTimeoutMS: SERVER_SELECTION_TIMEOUT_MS,
    socketTimeoutMS: socketTimeoutMs,
    maxPoolSize: MAX_POOL_SIZE,
    ignoreUndefined: true,
    autoIndex: false,
    autoCreate: false,
    bufferCommands: false,
  });
  await connection.asPromise();
  keepCausal(connection.getClient());
  wakeOnDeadSockets(connection.getClient());
  return connection;
}

/** The driver's own view of a collection, for the paths where hydrating documents costs too much. */
export function rawCollection<Row extends mongo.Document>(
  connection: Connection,
  name: string,
): mongo.Collection<Row> {
  return connection.db!.collection<Row>(name);
}

export function isDuplicateKey(error: unknown): boolean {
  return error instanceof mongo.MongoServerError && error.code === DUPLICATE_KEY;
}

/** True if this user, or this kind of server, may not run the command. */
export function isNotAllowed(error: unknown): boolean {
  return error instanceof mongo.MongoServerError && NOT_ALLOWED.includes(error.code);
}

/** True for any failure of MongoDB or of the way to it. */
export function isDatabaseError(error: unknown): boolean {
  return (
    error instanceof mongo.MongoError ||
    (error instanceof Error && error.name === 'MongooseServerSelectionError')
  );
}
