import type { Connection, mongo } from 'mongoose';
import { Overloaded } from './overloaded.js';

// For a moment after a failover, the new primary's majority reads lack the last writes that the old one acknowledged
// (MongoDB's SERVER-53813). A causally consistent read waits that out.

const MAX_SNAPSHOT_TRIES = 3;

/** The time of the latest operation that each client has finished. */
const latestOf = new WeakMap<mongo.MongoClient, mongo.Timestamp>();

/**
 * Makes every operation of a client follow all that have finished before it. The driver promises that only within
 * one session, and opens one for each operation, so each is begun where the last one ended.
 */
export function keepCausal(client: mongo.MongoClient): void {
  const startSession = client.startSession.bind(client);
  client.startSession = (options) => {
    if (options?.snapshot) return startSession(options);
    const session = startSession({ ...options, causalConsistency: true });
    const latest = latestOf.get(client);
    if (latest) session.advanceOperationTime(latest);
    return session.once('ended', ({ operationTime }) => {
      if (operationTime && !latestOf.get(client)?.greaterThan(operationTime))
        latestOf.set(client, operationTime);
    });
  };
}

/** Runs reads that all see one moment. MongoDB picks it, so they run again if it lies before what this client has seen. */
export async function withSnapshot<Value>(
  connection: Connection,
  read: (snapshot: mongo.CommandOperationOptions) => Promise<Value>,
): Promise<Value> {
  const client = connection.getClient();
  const latest = latestOf.get(client);
  for (let tries = 1; tries <= MAX_SNAPSHOT_TRIES; tries++) {
    const { value, at } = await client.withSession({ snapshot: true }, async (session) => ({
      value: await read({ session, readConcern: { level: 'snapshot' } }),
      // The driver leaves it out of its types.
      at: (session as { snapshotTime?: mongo.Timestamp }).snapshotTime,
    }));
    if (!latest || !at?.lessThan(latest)) return value;
    // Any causal read waits until the majority has caught up.
    await connection.db!.collection('none').findOne();
  }
  throw new Overloaded('MongoDB keeps changing its primary.');
}
