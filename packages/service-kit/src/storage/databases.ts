import { messageOf } from '@duelog/async';
import { type Backend, DATABASES, type LogName } from '@duelog/contracts';
import { type CommitDocument, COMMITS_COLLECTION, connectDatabase, rawCollection } from '@duelog/event-store';
import type { Connection, mongo } from 'mongoose';
import { databaseName } from '../service/service-parts.js';
import { SettingsError } from '../settings/read-settings.js';
import type { Settings } from '../settings/settings.schema.js';

/** Sorting a whole log takes far longer than anything that a service asks. */
const SOCKET_TIMEOUT_MS = 3_600_000;

/** Every database on one client, for the operator's commands. No service may use it. */
export interface Databases extends Record<Backend | LogName, Connection> {
  client: mongo.MongoClient;
  close(): Promise<void>;
}

export async function openDatabases(
  settings: Pick<Settings, 'MONGODB_URL' | 'DUELOG_NAMESPACE'>,
): Promise<Databases> {
  const { MONGODB_URL: url = '', DUELOG_NAMESPACE: namespace } = settings;
  const connection = await connectDatabase(url, `${namespace}_operator`, SOCKET_TIMEOUT_MS).catch((error) => {
    throw new SettingsError(`MONGODB_URL cannot be used: ${messageOf(error)}`);
  });
  const named = DATABASES.map((name) => [name, connection.useDb(databaseName(settings, name))]);
  return {
    ...(Object.fromEntries(named) as Record<Backend | LogName, Connection>),
    client: connection.getClient(),
    close: () => connection.close(),
  };
}

export function commitsOf(database: Connection): mongo.Collection<CommitDocument> {
  return rawCollection(database, COMMITS_COLLECTION);
}
