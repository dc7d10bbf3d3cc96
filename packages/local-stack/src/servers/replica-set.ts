import type { mongo } from 'mongoose';
import { waitUntil } from '../wait-until.js';
import { admitUser, type Credentials } from './mongodb-credentials.js';

export const REPLICA_SET = 'duelog';

const CONNECT_TIMEOUT_MS = 1_000;
const ELECTION_WAIT_MS = 90_000;
// Far below MongoDB's defaults, which allow for a network between the members.
const TIMINGS = { electionTimeoutMillis: 2_000, heartbeatIntervalMillis: 500 };

interface SetConfig {
  _id: string;
  members: { _id: number; host: string }[];
}

async function withMember<T>(
  host: string,
  use: (client: mongo.MongoClient) => Promise<T>,
  credentials?: Credentials,
): Promise<T> {
  // The drivers load late: every `duelog` command imports this package, and few start a server.
  const { MongoClient } = (await import('mongoose')).default.mongo;
  const client = new MongoClient(`mongodb://${host}`, {
    directConnection: true,
    serverSelectionTimeoutMS: CONNECT_TIMEOUT_MS,
    minHeartbeatFrequencyMS: 50,
    ...credentials?.asMember,
  });
  try {
    return await use(client);
  } finally {
    await client.close();
  }
}

export const hello = (host: string) => withMember(host, (client) => client.db('admin').command({ hello: 1 }));

/** Makes the running members one replica set: a new one, or the stored one moved to their present ports. */
export async function formReplicaSet(hosts: string[], credentials: Credentials): Promise<void> {
  const members = hosts.map((host, _id) => ({ _id, host }));
  async function configure(client: mongo.MongoClient): Promise<void> {
    const stored = await client.db('local').collection<SetConfig>('system.replset').findOne();
    if (stored?.members.every(({ host }, index) => host === hosts[index])) return;
    const command = stored
      ? { replSetReconfig: { ...stored, members }, force: true }
      : { replSetInitiate: { _id: REPLICA_SET, members, settings: TIMINGS } };
    await client.db('admin').command(command);
  }
  // A member refuses while it is still reading its stored configuration, and on a busy machine it answers late.
  await untilAccepted('mongod to take its replica set', () =>
    withMember(hosts[0] ?? '', configure, credentials),
  );
}

/** Lets our user in. An election can come between finding the primary and asking it. */
export function openToUser(hosts: string[], credentials: Credentials): Promise<void> {
  return untilAccepted('mongod to take its user', async () =>
    withMember(await findPrimary(hosts), (primary) => admitUser(primary, credentials), credentials),
  );
}

async function untilAccepted(what: string, ask: () => Promise<unknown>): Promise<void> {
  let refusal: unknown;
  await waitUntil(what, ELECTION_WAIT_MS, () =>
    ask().then(
      () => true,
      (error: unknown) => void (refusal = error),
    ),
  ).catch((error: unknown) => {
    throw refusal ?? error;
  });
}

/** Waits until one of the hosts takes writes, and gives it. */
export function findPrimary(hosts: string[]): Promise<string> {
  const ifPrimary = async (host: string) => {
    if ((await hello(host)).isWritablePrimary) return host;
    throw new Error(`${host} is not the primary`);
  };
  return waitUntil('MongoDB to elect a primary', ELECTION_WAIT_MS, () =>
    Promise.any(hosts.map(ifPrimary)).catch(() => undefined),
  );
}
