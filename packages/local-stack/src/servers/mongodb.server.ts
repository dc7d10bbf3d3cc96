import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort, LOOPBACK } from '../ports.js';
import { ServerProcess } from '../processes/server-process.js';
import type { Report } from '../programs/download-cache.js';
import { provideMongod } from '../programs/mongod.program.js';
import { provideCredentials } from './mongodb-credentials.js';
import { findPrimary, formReplicaSet, hello, openToUser, REPLICA_SET } from './replica-set.js';

const CACHE_GB = 1;
const OPLOG_MB = 512;

/**
 * Per cent of the cache that changed pages may fill. The defaults, 5 and 2.5, suit a larger cache: under steady
 * writes to this one, eviction rewrites the same index pages over and over, on every core.
 */
const EVICTION = [
  'eviction_dirty_target=25',
  'eviction_dirty_trigger=40',
  'eviction_updates_target=15',
  'eviction_updates_trigger=30',
];

const PARAMETERS = {
  // A killed consumer's transaction blocks its successor for this long.
  transactionLifetimeLimitSeconds: 10,
  // By default a member lingers for 15 s, for clients to move to another.
  shutdownTimeoutMillisForSignaledShutdown: 100,
  diagnosticDataCollectionEnabled: false,
  // Or any local user could make themselves the first user, in the moment before we do.
  enableLocalhostAuthBypass: false,
};

/** With this a member gives its own port when it calls another, so that a proxy can tell who is calling. */
const NAMED_CONNECTIONS = ['--setParameter', 'enableTestCommands=1'];

export interface MongoDbOptions {
  folder: string;
  /** One unless told. Three survive the loss of any one. A folder keeps the number that it began with. */
  members?: 1 | 3;
  /** Puts each member behind a proxy, for a test: gives the port at which clients and members must reach it. */
  proxy?: (port: number) => Promise<number>;
  report?: Report;
}

export interface LocalMongoDb {
  /** It holds the password. */
  readonly url: string;
  readonly members: ServerProcess[];
  /** The member that takes writes, once there is one. */
  primary(): Promise<ServerProcess>;
  /** Starts the members that are down, on the same ports and data, and waits for a primary. */
  start(): Promise<void>;
  stop(): Promise<void>;
  kill(): Promise<void>;
}

export async function startMongoDb(options: MongoDbOptions): Promise<LocalMongoDb> {
  const mongod = await provideMongod(options.report ?? (() => {}));
  const credentials = await provideCredentials(options.folder);
  const { username, password } = credentials.user;
  const byHost = new Map<string, ServerProcess>();
  for (let index = 0; index < (options.members ?? 1); index++) {
    const port = await freePort();
    const host = `${LOOPBACK}:${(await options.proxy?.(port)) ?? port}`;
    const extras = [`--keyFile=${credentials.keyFile}`, ...(options.proxy ? NAMED_CONNECTIONS : [])];
    byHost.set(host, await member(mongod, join(options.folder, `member-${index}`), port, extras));
  }
  const hosts = [...byHost.keys()];
  const members = [...byHost.values()];
  const onEach = async (act: (member: ServerProcess) => Promise<void>) => {
    const outcomes = await Promise.allSettled(members.map(act));
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  };

  const mongodb: LocalMongoDb = {
    url: `mongodb://${username}:${password}@${hosts.join(',')}/?replicaSet=${REPLICA_SET}&authSource=admin`,
    members,
    primary: async () => byHost.get(await findPrimary(hosts))!,
    async start() {
      await onEach((member) => member.start());
      await formReplicaSet(hosts, credentials);
      await findPrimary(hosts);
    },
    stop: () => onEach((member) => member.stop()),
    kill: () => onEach((member) => member.kill()),
  };
  try {
    await mongodb.start();
    await openToUser(hosts, credentials);
  } catch (error) {
    await mongodb.stop();
    throw error;
  }
  return mongodb;
}

async function member(
  mongod: string,
  folder: string,
  port: number,
  extras: string[],
): Promise<ServerProcess> {
  await mkdir(join(folder, 'data'), { recursive: true });
  return new ServerProcess({
    name: 'mongod',
    folder,
    command: mongod,
    args: [
      `--dbpath=${join(folder, 'data')}`,
      `--bind_ip=${LOOPBACK}`,
      `--port=${port}`,
      `--replSet=${REPLICA_SET}`,
      `--wiredTigerCacheSizeGB=${CACHE_GB}`,
      `--wiredTigerEngineConfigString=${EVICTION.join(',')}`,
      `--oplogSize=${OPLOG_MB}`,
      '--quiet',
      ...extras,
      ...(process.platform === 'win32' ? [] : ['--nounixsocket']),
      ...Object.entries(PARAMETERS).flatMap(([name, value]) => ['--setParameter', `${name}=${value}`]),
    ],
    probe: () => hello(`${LOOPBACK}:${port}`),
  });
}
