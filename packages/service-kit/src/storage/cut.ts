import { pause } from '@duelog/async';
import { type Backend, BACKENDS, type LogName, LOGS } from '@duelog/contracts';
import { type Checkpoint, CHECKPOINTS_COLLECTION } from '@duelog/event-log';
import {
  DataError,
  IDENTITY_COLLECTION,
  type LogIdentity,
  rawCollection,
  requireUsable,
} from '@duelog/event-store';
import { type Connection, mongo } from 'mongoose';
import { commitsOf, type Databases } from './databases.js';

const FIRST_SNAPSHOT_TIMEOUT_MS = 30_000;
const PROBE_PAUSE_MS = 50;

/** Where every log and consumer stood at one moment. No commit inside a cut has its cause outside. */
export interface Cut {
  /** `logId` is null for a log that is newer than the data: its service has not run here yet. */
  logs: Record<LogName, { head: number; logId: string | null }>;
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
  const checkpoints: Cut['checkpoints'] = {};
  for (const service of BACKENDS) {
    const checkpoint = await rawCollection<Checkpoint>(databases[service], CHECKPOINTS_COLLECTION).findOne(
      {},
      moment,
    );
    if (checkpoint) checkpoints[service] = checkpoint;
  }

  const logs = {} as Cut['logs'];
  for (const log of LOGS) logs[log] = await readEnd(databases[log], moment);

  const absent = LOGS.filter((log) => logs[log].logId === null);
  const wasRead = (log: LogName) => Object.values(checkpoints).some(({ sources }) => sources[log]?.logId);
  const lost =
    absent.length === LOGS.length ? absent[0] : absent.find((log) => logs[log].head > 0 || wasRead(log));
  if (lost) {
    throw new DataError(
      `The database ${databases[lost].name} holds no log. Check DUELOG_DATA_DIR, MONGODB_URL and DUELOG_NAMESPACE.`,
    );
  }
  return { logs, checkpoints };
}

async function readEnd(
  database: Connection,
  moment: mongo.CommandOperationOptions,
): Promise<Cut['logs'][LogName]> {
  const identity = await rawCollection<LogIdentity>(database, IDENTITY_COLLECTION).findOne({}, moment);
  if (identity) requireUsable(identity, database.name);
  const last = await commitsOf(database).findOne(
    {},
    { sort: { _id: -1 }, projection: { _id: 1 }, ...moment },
  );
  return { head: last?._id ?? 0, logId: identity?.logId ?? null };
}
