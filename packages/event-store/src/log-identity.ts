import { randomUUID } from 'node:crypto';
import { type Connection, Schema } from 'mongoose';

/** The version of everything that cannot be rebuilt. Each format so far only adds to the one before, so none needs a migration. */
export const FORMAT_VERSION = 3;
export const IDENTITY_COLLECTION = 'identity';

export interface LogIdentity {
  _id: 'log';
  /** Tells this log from any other. */
  logId: string;
  formatVersion: number;
  /** Set from the first change that a restore makes until its last. */
  restoring?: boolean;
}

const identitySchema = new Schema<LogIdentity>(
  { _id: String, logId: String, formatVersion: Number, restoring: Boolean },
  { collection: IDENTITY_COLLECTION, versionKey: false },
);

/** The stored data is not fit for this release. The message says what to do. */
export class DataError extends Error {
  override readonly name = 'DataError';
}

/** Gives the log's id, which a new log gets here. From now on, a release with an older format refuses the log. */
export async function openLogIdentity(connection: Connection): Promise<string> {
  const identity = await connection
    .model(IDENTITY_COLLECTION, identitySchema)
    .findOneAndUpdate(
      { _id: 'log' },
      { $setOnInsert: { logId: randomUUID() }, $max: { formatVersion: FORMAT_VERSION } },
      { upsert: true, returnDocument: 'after' },
    )
    .lean()
    .orFail();
  requireUsable(identity, connection.name);
  return identity.logId;
}

export function requireUsable({ formatVersion, restoring }: LogIdentity, database: string): void {
  if (restoring) {
    throw new DataError(
      `A restore into the database ${database} has not finished. Run duelog restore again.`,
    );
  }
  if (formatVersion > FORMAT_VERSION) {
    throw new DataError(
      `The database ${database} was written by a newer Duelog (format ${formatVersion}; ` +
        `this one reads up to ${FORMAT_VERSION}). Upgrade Duelog, or restore an older backup.`,
    );
  }
}
