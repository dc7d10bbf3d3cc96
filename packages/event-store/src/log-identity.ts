import { randomUUID } from 'node:crypto';
import { type Connection, Schema } from 'mongoose';

/** The version of everything that cannot be rebuilt. Raise it together with a migration. */
export const FORMAT_VERSION = 1;

const identitySchema = new Schema(
  { _id: String, logId: { type: String, required: true }, formatVersion: { type: Number, required: true } },
  { collection: 'identity', versionKey: false },
);

/** Gives the id that tells this log from any other. Refuses data from a later release. */
export async function openLogIdentity(connection: Connection): Promise<string> {
  const identity = await connection
    .model('identity', identitySchema)
    .findOneAndUpdate(
      { _id: 'log' },
      { $setOnInsert: { logId: randomUUID(), formatVersion: FORMAT_VERSION } },
      { upsert: true, returnDocument: 'after' },
    )
    .lean()
    .orFail();
  if (identity.formatVersion > FORMAT_VERSION) {
    throw new Error(
      `The database ${connection.name} was written by a newer Duelog (format ${identity.formatVersion}; ` +
        `this one reads up to ${FORMAT_VERSION}). Upgrade Duelog, or restore an older backup.`,
    );
  }
  return identity.logId;
}
