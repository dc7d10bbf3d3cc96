import { SERVICES } from '@duelog/contracts';
import { loadGames } from '@duelog/games';
import { freePort, waitUntil } from '@duelog/local-stack';
import { readSettings } from '@duelog/service-kit';
import { DEFAULT_HOST, gatewayUrl, withoutEmpty } from '../command-environment.js';
import { claimDataFolder, dataFolder, ensureKeys, type Environment, writeRun } from '../data-folder.js';
import { banner } from './banner.js';
import { checkPort } from './gateway-port.js';
import { keepRunning, type Restartable } from './keep-running.js';
import type { Lifetime } from './lifetime.js';
import { provideServers } from './provide-servers.js';
import { startCluster } from './start-cluster.js';
import { startServices, withWebClient } from './start-services.js';

const READY_NOTICE_MS = 60_000;
const READY_REQUEST_TIMEOUT_MS = 10_000;

/** `duelog start`: the data folder, the servers, the services, and a word on what to try. */
export async function startStack({ cluster }: { cluster: boolean }, lifetime: Lifetime): Promise<void> {
  const folder = dataFolder();
  lifetime.atEnd(await claimDataFolder(folder));
  const env: Environment = withWebClient({ ...ensureKeys(folder), ...withoutEmpty(process.env) });
  if (env.PORT === '0') env.PORT = String(await freePort(env.HOST ?? DEFAULT_HOST));

  // A wrong setting, a taken port or a broken game is reported now, not after a download.
  const early = readSettings({ MONGODB_URL: 'mongodb://not-started-yet', ...env });
  await checkPort(early.PORT, early.HOST);
  (await loadGames(early)).close();

  console.error(`Starting Duelog on ${folder}…`);
  const { addresses, processes } = await provideServers({ folder, env, needsKafka: cluster }, lifetime);
  Object.assign(env, withoutEmpty(addresses));
  const settings = readSettings(env);
  const children: Restartable[] = [...processes];
  if (cluster) children.push(...(await startCluster(env, lifetime)));
  else await startServices(SERVICES, settings, lifetime);

  const url = gatewayUrl(settings.HOST, settings.PORT);
  const recordRun = () =>
    writeRun(folder, {
      url,
      mongodbUrl: addresses.MONGODB_URL,
      kafkaBrokers: addresses.KAFKA_BROKERS,
      namespace: settings.DUELOG_NAMESPACE,
      pids: {
        duelog: process.pid,
        ...Object.fromEntries(children.map(({ name, pid }) => [name.toLowerCase(), pid])),
      },
    });
  for (const child of children) keepRunning(child, lifetime.ending, recordRun);
  recordRun();

  await untilReady(url);
  console.log(banner({ url, folder, cluster, hasWebClient: Boolean(env.DUELOG_WEB_DIR) }));
  lifetime.atEnd(() => console.error('Stopping…'));
}

/** Never gives up: views that catch up with a long log take as long as they take. */
async function untilReady(url: string): Promise<void> {
  let answer = '';
  const isReady = async () => {
    const signal = AbortSignal.timeout(READY_REQUEST_TIMEOUT_MS);
    const response = await fetch(`${url}/api/health/ready`, { signal }).catch(() => undefined);
    answer = (await response?.text().catch(() => undefined)) ?? 'the gateway does not answer';
    return response?.ok;
  };
  while (!(await waitUntil('Duelog', READY_NOTICE_MS, isReady).catch(() => false))) {
    console.error(`Duelog is not ready yet: ${answer}`);
  }
}
