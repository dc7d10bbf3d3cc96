import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BACKENDS } from '@duelog/contracts';
import { freePort, LOOPBACK } from '@duelog/local-stack';
import { dropDatabases, dropTopics } from './drop-namespace.js';
import {
  type DuelogProcess,
  type Environment,
  launchDuelog,
  removeFolder,
  temporaryFolder,
} from './duelog-process.js';
import { stackEnvironment } from './stack-environment.js';

export type Mode = 'single' | 'cluster';

const READY_REQUEST_TIMEOUT_MS = 10_000;

export interface StackOptions {
  mode?: Mode;
  /** Settings. MONGODB_URL and KAFKA_BROKERS replace the run's shared servers. */
  env?: Environment;
  /** How many of each service, the gateway too, in cluster mode. */
  replicas?: number;
  /** In cluster mode: the services that get neither a process nor an address. */
  without?: string[];
}

const freePorts = (count: number) => Promise.all(Array.from({ length: count }, () => freePort()));

/**
 * Starts the built Duelog on a fresh namespace: as `duelog start`, or as a `duelog serve` for each service, on Kafka.
 * Nothing restarts a killed service but the test.
 */
export async function startDuelog({
  mode = 'single',
  env: given = {},
  replicas = 1,
  without = [],
}: StackOptions = {}) {
  const folder = temporaryFolder();
  const logFile = join(folder, 'output.log');
  const gatewayPorts = given.PORT ? [Number(given.PORT)] : await freePorts(replicas);
  const urls = gatewayPorts.map((port) => `http://${LOOPBACK}:${port}`);
  const addresses: Record<string, string[]> = {};
  for (const service of BACKENDS) {
    addresses[service] = (await freePorts(replicas)).map((port) => `${LOOPBACK}:${port}`);
  }
  const brokers = given.KAFKA_BROKERS ?? process.env.KAFKA_BROKERS;
  const env: Environment = {
    ...stackEnvironment(gatewayPorts[0]),
    DUELOG_DATA_DIR: join(folder, 'data'),
    ...given,
  };
  const processes = new Map<string, DuelogProcess>();

  const deployed = () => BACKENDS.filter((name) => !without.includes(name));

  function launch(service: string, replica: number): DuelogProcess {
    const listed = deployed().map((name) => [`DUELOG_${name.toUpperCase()}_ADDRESS`, addresses[name].join()]);
    const own = { PORT: String(gatewayPorts[replica]), DUELOG_LISTEN: addresses[service]?.[replica] };
    const child =
      mode === 'single'
        ? launchDuelog(['start'], { env, logFile })
        : launchDuelog(['serve', service], {
            env: { ...env, ...Object.fromEntries(listed), ...own },
            logFile,
          });
    processes.set(`${service}/${replica}`, child);
    return child;
  }

  function processOf(service = 'all', replica = 0): DuelogProcess {
    const child = processes.get(`${service}/${replica}`);
    if (!child)
      throw new Error(`This stack has no ${service}/${replica}, only ${[...processes.keys()].join(', ')}.`);
    return child;
  }

  async function ready(): Promise<void> {
    const gateways =
      mode === 'single' ? [processOf()] : urls.map((_, replica) => processOf('gateway', replica));
    await Promise.all(
      gateways.map((gateway, index) => gateway.until('readiness', () => isReady(urls[index]))),
    );
  }

  async function startAll(): Promise<void> {
    if (mode === 'cluster') env.KAFKA_BROKERS ??= brokers;
    const children =
      mode === 'single'
        ? [launch('all', 0)]
        : ['gateway', ...deployed()].flatMap((service) => urls.map((_, replica) => launch(service, replica)));
    await Promise.all(children.map((child) => child.started()));
    await ready();
  }

  async function endAll(signal?: NodeJS.Signals): Promise<void> {
    await Promise.all([...processes.values()].map((child) => child.end(signal)));
    processes.clear();
  }

  async function stop(): Promise<void> {
    await endAll('SIGKILL');
    removeFolder(folder);
    // A test's own servers and namespace are its own to clear.
    const { DUELOG_NAMESPACE, MONGODB_URL, KAFKA_BROKERS } = env;
    if (given.DUELOG_NAMESPACE) return;
    if (MONGODB_URL && MONGODB_URL === process.env.MONGODB_URL)
      await dropDatabases(MONGODB_URL, DUELOG_NAMESPACE);
    if (KAFKA_BROKERS && KAFKA_BROKERS === process.env.KAFKA_BROKERS)
      await dropTopics(KAFKA_BROKERS, DUELOG_NAMESPACE);
  }

  await startAll().catch(async (error) => {
    await stop();
    throw error;
  });

  return {
    url: urls[0],
    /** One for each gateway. */
    urls,
    adminKey: env.DUELOG_ADMIN_KEY,
    refereeKey: env.DUELOG_REFEREE_KEY,
    namespace: env.DUELOG_NAMESPACE,
    mongodbUrl: env.MONGODB_URL,
    get kafkaBrokers() {
      return env.KAFKA_BROKERS;
    },
    /** Points `runDuelog` at this stack. */
    env,
    logFile,
    output: () => readFileSync(logFile, 'utf8'),
    /** Ends the stack and drops its data. */
    stop,
    /** Ends every process and keeps the data, for `restart` to bring back. */
    halt: endAll,
    /** Starts again on the same data and URL, with other settings or in the other mode if told. */
    async restart(
      changes: Pick<StackOptions, 'mode' | 'env' | 'without'> & { signal?: NodeJS.Signals } = {},
    ) {
      await endAll(changes.signal);
      mode = changes.mode ?? mode;
      without = changes.without ?? without;
      Object.assign(env, changes.env);
      await startAll();
    },
    /** Waits until every gateway reports all services ready. */
    ready,
    process: processOf,
    kill: async (service: string, replica = 0) => void (await processOf(service, replica).end('SIGKILL')),
    /** Starts a service that is down, and waits for it alone: `ready` waits for the whole. */
    async start(service: string, replica = 0) {
      if (!processOf(service, replica).running()) await launch(service, replica).started();
    },
    /** Kills the last replica of every service, for good. */
    async scaleDown() {
      urls.pop();
      const last = [...processes].filter(([name]) => name.endsWith(`/${urls.length}`));
      for (const [name] of last) processes.delete(name);
      await Promise.all(last.map(([, child]) => child.end('SIGKILL')));
    },
    pause: (service: string, replica = 0) => processOf(service, replica).signal('SIGSTOP'),
    resume: (service: string, replica = 0) => processOf(service, replica).signal('SIGCONT'),
  };
}

export type Duelog = Awaited<ReturnType<typeof startDuelog>>;

async function isReady(url: string): Promise<boolean> {
  try {
    const response = await fetch(`${url}/api/health/ready`, {
      signal: AbortSignal.timeout(READY_REQUEST_TIMEOUT_MS),
    });
    await response.arrayBuffer();
    return response.ok;
  } catch {
    return false;
  }
}
