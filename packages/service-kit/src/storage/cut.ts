import { type Backend, BACKENDS, type Source, SOURCES } from '@duelog/contracts';
import { type Checkpoint, CHECKPOINTS_COLLECTION } from '@duelog/event-log';
import {
  DataError,
  IDENTITY_COLLECTION,
  type LogIdentity,
  pause,
  rawCollection,
  requireUsable,
} from '@duelog/event-store';
import { type Connection, mongo } from 'mongoose';
import { commitsOf, type Databases } from './databases.js';

const FIRST_SNAPSHOT_TIMEOUT_MS = 30_000;
const PROBE_PAUSE_MS = 50;

/** Where every log and consumer stood at one moment. No commit inside a cut has its cause outside. */
export interface Cut {
  logs: Record<Source, { head: number; logId: string }>;
  /** None for a service that has never run. */
  checkpoints: Partial<Record<Backend, Checkpoint>>;
}

/** Every read that is given the options sees the same moment, in any database. It must end within minutes. */
export async function atOneMoment<Result>(
  { client, accounts }: Databases,
  read: (moment: mongo.CommandOperationOptions) => Promise<Result>,
): Promise<Result> {
  await untilSnapshotsWork(accounts);
  try {
    return await client.withSession({ snapshot: true }, (session) =>
      read({ session, readConcern: { level: 'snapshot' } }),
    );
  } catch (error) {
    if (!(error instanceof mongo.MongoServerError) || error.codeName !== 'SnapshotTooOld') throw error;
    throw new DataError(
      "The reading outlasted MongoDB's snapshot window. Raise its minSnapshotHistoryWindowInSeconds (300 by default), and try again.",
    );
  }
}

/** A mongod that has just started takes a moment to commit its first write, and has no snapshot until then. */
async function untilSnapshotsWork(database: Connection): Promise<void> {
  const probe = () =>
    rawCollection(database, IDENTITY_COLLECTION).findOne({}, { readConcern: { level: 'snapshot' } });
  const isTooEarly = (error: unknown) =>
    error instanceof mongo.MongoServerError && error.codeName === 'SnapshotUnavailable';
  const deadlineMs = Date.now() + FIRST_SNAPSHOT_TIMEOUT_MS;
  while (Date.now() < deadlineMs && (await probe().then(() => false, isTooEarly)))
    await pause(PROBE_PAUSE_MS);
}

export async function readCut(databases: Databases, moment: mongo.CommandOperationOptions): Promise<Cut> {
  const logs: Partial<Cut['logs']> = {};
  for (const source of SOURCES) {
    const database = databases[source];
    const identity = await rawCollection<LogIdentity>(database, IDENTITY_COLLECTION).findOne({}, moment);
    if (!identity) {
      throw new DataError(
        `The database ${database.name} holds no log. Check DUELOG_DATA_DIR, MONGODB_URL and DUELOG_NAMESPACE.`,
      );
    }
    requireUsable(identity, database.name);
    const last = await commitsOf(database).findOne(
      {},
      { sort: { _id: -1 }, projection: { _id: 1 }, ...moment },
    );
    logs[source] = { head: last?._id ?? 0, logId: identity.logId };
  }
  const checkpoints: Cut['checkpoints'] = {};
  for (const service of BACKENDS) {
    const checkpoint = await rawCollection<Checkpoint>(databases[service], CHECKPOINTS_COLLECTION).findOne(
      {},
      moment,
    );
    if (checkpoint) checkpoints[service] = checkpoint;
  }
  return { logs: logs as Cut['logs'], checkpoints };
}
