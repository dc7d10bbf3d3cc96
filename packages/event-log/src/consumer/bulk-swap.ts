// From version 8 on, MongoDB takes writes to several collections in one command. A small batch is then two round trips.
import { isDuplicateKey } from '@duelog/event-store';
import { type Connection, mongo } from 'mongoose';
import type { Writes } from './view-batch.js';

/** False too where the server is new enough, but this user or its compatibility version may not. */
export function takesBulkWrites(connection: Connection, collection: string): Promise<boolean> {
  const nothing = {
    namespace: `${connection.name}.${collection}`,
    name: 'deleteOne',
    filter: { _id: null },
  } as const;
  return connection
    .getClient()
    .bulkWrite<Record<string, { _id: null }>>([nothing])
    .then(
      () => true,
      () => false,
    );
}

/** Makes the writes in order. Gives false, and has ended the transaction, if the first meets a duplicate key. */
export async function writeTogether(
  connection: Connection,
  writes: Writes,
  session: mongo.ClientSession,
): Promise<boolean> {
  const models = [...writes].flatMap(([collection, operations]) => {
    const namespace = `${connection.name}.${collection}`;
    return operations.map((operation) => {
      const [name, parts] = Object.entries(operation)[0] as [string, object];
      return Object.assign({ namespace, name }, parts) as mongo.AnyClientBulkWriteModel<mongo.Document>;
    });
  });
  try {
    await connection.getClient().bulkWrite(models, { session, ignoreUndefined: true });
    return true;
  } catch (error) {
    if (!(error instanceof mongo.MongoClientBulkWriteError)) throw error;
    // The wrapper lacks the labels by which a transaction is tried again, and says nothing of the fault.
    const [[index, fault] = []] = error.writeErrors;
    const cause = fault ? new mongo.MongoServerError(fault) : (error.cause ?? error);
    if (index !== 0 || !isDuplicateKey(cause)) throw cause;
    await session.abortTransaction();
    return false;
  }
}
