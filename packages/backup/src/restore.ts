import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { type Backend, BACKENDS, DATABASES, type LogName, LOGS } from '@duelog/contracts';
import { type Checkpoint, CHECKPOINTS_COLLECTION } from '@duelog/event-log';
import {
  COMMITS_COLLECTION,
  commitSchema,
  IDENTITY_COLLECTION,
  isNotAllowed,
  type LogIdentity,
  rawCollection,
} from '@duelog/event-store';
import { commitsOf, type Databases } from '@duelog/service-kit';
import { type Connection, mongo } from 'mongoose';
import { BackupError, type BackupFile } from './backup-file.js';
import type { Header } from './frames.js';

const LAST_REQUESTS_MS = 3_000;
const LOOK_AGAIN_MS = 200;

export interface RestoreOptions {
  /** Allows a target that holds data, which is then lost. */
  replace: boolean;
  /** Deletes the topics. The relays refill them at the next start. */
  emptyKafka(): Promise<void>;
  warn(message: string): void;
  signal: AbortSignal;
}

/** Makes the databases hold what the backup does. If it breaks off, no service starts until it is run again. */
export async function restore(
  databases: Databases,
  backup: BackupFile,
  options: RestoreOptions,
): Promise<void> {
  await requireStopped(databases, options);
  if (!options.replace) await requireEmpty(databases);

  // History forks here. With new ids, nobody can take a topic that holds the old future for this log.
  const logIds = Object.fromEntries(LOGS.map((log) => [log, randomUUID()])) as Record<LogName, string>;
  const { formatVersion } = backup.header;
  for (const source of LOGS) {
    const identity = { logId: logIds[source], formatVersion, restoring: true };
    await identityOf(databases[source]).replaceOne({ _id: 'log' }, identity, { upsert: true });
  }
  await options.emptyKafka();
  for (const name of DATABASES) await dropAllButIdentity(databases[name]);

  for await (const { service, collection, rows } of backup.rows()) {
    options.signal.throwIfAborted();
    await rawCollection(databases[service], collection).insertMany(
      rows.map((row) => mongo.BSON.deserialize(row.value())),
    );
  }
  for (const service of BACKENDS) {
    const checkpoints = rawCollection<Checkpoint>(databases[service], CHECKPOINTS_COLLECTION);
    await checkpoints.insertOne(checkpointOf(service, backup.header, logIds));
  }
  for (const source of LOGS) await databases[source].model(COMMITS_COLLECTION, commitSchema).createIndexes();
  for (const source of LOGS)
    await identityOf(databases[source]).updateOne({ _id: 'log' }, { $unset: { restoring: true } });
}

/** Its views are older than any release's, so the service rebuilds them, and answers only once they are whole. */
function checkpointOf(service: Backend, { reactedTo }: Header, logIds: Record<LogName, string>): Checkpoint {
  const sources: Checkpoint['sources'] = {};
  for (const source of LOGS) {
    const reacted = reactedTo[service]?.[source];
    if (reacted !== undefined) sources[source] = { position: 0, reactedTo: reacted, logId: logIds[source] };
  }
  return { _id: 'live', revision: 0, generation: 0, viewsVersion: 0, sources };
}

/** MongoDB goes on with a killed service's last requests. Its change streams wait for up to a second. */
async function requireStopped(databases: Databases, options: RestoreOptions): Promise<void> {
  for (let waitedMs = 0; ; waitedMs += LOOK_AGAIN_MS) {
    const connected =
      (await servicesConnected(databases, { allUsers: true })) ??
      (await servicesConnected(databases, { allUsers: false }));
    if (!connected)
      return options.warn('MongoDB does not show whether Duelog is running. Going on as if it is stopped.');
    if (!connected[0]) return;
    if (waitedMs >= LAST_REQUESTS_MS)
      throw new BackupError(
        `Duelog is running on the database ${connected[0].appName}. Stop every service, the gateways too, and try again.`,
      );
    await delay(LOOK_AGAIN_MS);
  }
}

/** A service names its connections after its database. Undefined if this user may not look. */
async function servicesConnected(databases: Databases, whose: { allUsers: boolean }) {
  const names = BACKENDS.map((service) => databases[service].name);
  const pipeline = [
    { $currentOp: { idleConnections: true, ...whose } },
    { $match: { appName: { $in: names }, type: 'op' } },
  ];
  try {
    return await databases.client
      .db('admin')
      .aggregate<{ appName: string }>(pipeline, { readConcern: { level: 'local' } })
      .toArray();
  } catch (error) {
    if (isNotAllowed(error)) return undefined;
    throw error;
  }
}

/** What an unfinished restore has left is nobody's data, even in the logs that it had yet to mark. */
async function requireEmpty(databases: Databases): Promise<void> {
  const logs = LOGS.map((source) => databases[source]);
  for (const database of logs) if ((await identityOf(database).findOne())?.restoring) return;
  for (const database of logs) {
    if (!(await commitsOf(database).findOne())) continue;
    throw new BackupError(
      `The database ${database.name} holds data. Restore into another DUELOG_DATA_DIR or DUELOG_NAMESPACE, or add --replace to discard it.`,
    );
  }
}

async function dropAllButIdentity(database: Connection): Promise<void> {
  for (const { name } of await database.listCollections()) {
    if (name !== IDENTITY_COLLECTION && !name.startsWith('system.')) await database.dropCollection(name);
  }
}

function identityOf(database: Connection): mongo.Collection<LogIdentity> {
  return rawCollection(database, IDENTITY_COLLECTION);
}
