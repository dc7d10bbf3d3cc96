import type { Connection, mongo } from 'mongoose';
import { Overloaded } from './overloaded.js';

// For a moment after a failover, the new primary's majority reads lack the last writes that the old one acknowledged
// (MongoDB's SERVER-53813). A causally consistent read waits that out.

const MAX_SNAPSHOT_TRIES = 3;

interface Times {
  /** Of the latest operation that the client has finished. */
  latest?: mongo.Timestamp;
  /** Of the primary's last write when the client first met it. All that its predecessors acknowledged lies before. */
  elected?: mongo.Timestamp;
}

interface Hello {
  electionId?: mongo.ObjectId;
  lastWrite?: { opTime: { ts: mongo.Timestamp } };
  isWritablePrimary?: boolean;
  ismaster?: boolean;
}

const timesOf = new WeakMap<mongo.MongoClient, Times>();

/**
 * Makes every operation of a client follow all that have finished before it. The driver promises that only within
 * one session, and opens one for each operation, so each is begun where the last one ended. What another replica
 * wrote is not among those, so each also follows the primary's election.
 */
export function keepCausal(client: mongo.MongoClient): void {
  const times: Times = {};
  timesOf.set(client, times);
  const open = new Set<mongo.ClientSession>();
  const startSession = client.startSession.bind(client);
  client.startSession = (options) => {
    if (options?.snapshot) return startSession(options);
    const session = startSession({ ...options, causalConsistency: true });
    for (const time of [times.latest, times.elected]) if (time) session.advanceOperationTime(time);
    open.add(session);
    return session.once('ended', ({ operationTime }) => {
      open.delete(session);
      if (operationTime && !times.latest?.greaterThan(operationTime)) times.latest = operationTime;
    });
  };
  onElection(client, (time) => {
    times.elected = time;
    // These may be waiting for a primary.
    for (const session of open) session.advanceOperationTime(time);
  });
}

/** The driver tells of a heartbeat before it sends anything to the primary that the heartbeat has found. */
function onElection(client: mongo.MongoClient, listener: (time: mongo.Timestamp) => void): void {
  let known: mongo.ObjectId | undefined;
  client.on('serverHeartbeatSucceeded', ({ reply }) => {
    const { electionId, lastWrite, isWritablePrimary, ismaster } = reply as Hello;
    if (!(isWritablePrimary ?? ismaster) || !electionId || !lastWrite || electionId.equals(known)) return;
    known = electionId;
    listener(lastWrite.opTime.ts);
  });
}

/** The driver leaves the field out of its types. */
type SnapshotSession = mongo.ClientSession & { snapshotTime?: mongo.Timestamp };

/** Runs one query at a snapshot's moment. The first fixes the moment. Once it has ended, others may run side by side. */
export type AtSnapshot = <Value>(
  query: (options: mongo.CommandOperationOptions) => Promise<Value>,
) => Promise<Value>;

/** Runs reads that all see one moment. MongoDB picks it, so they run again if it lies before what this client has seen. */
export async function withSnapshot<Value>(
  connection: Connection,
  read: (atSnapshot: AtSnapshot) => Promise<Value>,
): Promise<Value> {
  const client = connection.getClient();
  const times = timesOf.get(client);
  const latest = times?.latest;
  for (let tries = 1; tries <= MAX_SNAPSHOT_TRIES; tries++) {
    let at: mongo.Timestamp | undefined;
    const value = await read((query) =>
      client.withSession({ snapshot: true }, async (session: SnapshotSession) => {
        session.snapshotTime = at;
        const found = await query({ session, readConcern: { level: 'snapshot' } });
        if (at && !at.equals(session.snapshotTime!))
          throw new Error("A snapshot's first query must run alone.");
        at = session.snapshotTime;
        return found;
      }),
    );
    if (![latest, times?.elected].some((time) => time && at?.lessThan(time))) return value;
    // Any causal read waits until the majority has caught up.
    await connection.db!.collection('none').findOne();
  }
  throw new Overloaded('MongoDB keeps changing its primary.');
}
