import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { BACKENDS, SERVICES } from '@duelog/contracts';
import { freePort, type LocalKafka, LOOPBACK, waitUntil } from '@duelog/local-stack';
import { addressVariable } from '@duelog/service-kit';
import { apiAt } from './api.js';
import { ROOT, type Settings, startNode } from './node-process.js';
import type { Rig } from './rig.js';

const READY_TIMEOUT_MS = 300_000;

export const secret = () => randomBytes(24).toString('hex');

export type Duelog = Awaited<ReturnType<typeof startDuelog>>;

export interface Setup {
  kafka?: LocalKafka;
  namespace?: string;
  /** Another checkout than this one. */
  root?: string;
  settings?: Settings;
}

/** Starts a built Duelog: as one process, or as one for each service if it is given a broker. */
export async function startDuelog(rig: Rig, setup: Setup = {}) {
  const { kafka, namespace = rig.newNamespace(), root = ROOT } = setup;
  const addresses: Settings = {};
  for (const service of kafka ? BACKENDS : [])
    addresses[addressVariable(service)] = `${LOOPBACK}:${await freePort()}`;
  const settings = {
    ...addresses,
    ...setup.settings,
    PORT: String(await freePort()),
    MONGODB_URL: rig.mongodb.url,
    KAFKA_BROKERS: kafka?.brokers,
    DUELOG_NAMESPACE: namespace,
    DUELOG_DATA_DIR: join(rig.folder, namespace),
    DUELOG_ADMIN_KEY: secret(),
    DUELOG_REFEREE_KEY: secret(),
    DUELOG_JWT_SECRET: secret(),
    DUELOG_SERVICE_SECRET: secret(),
    DUELOG_RATE_LIMIT: 'off',
    DUELOG_REPEAT_LIMIT: 'off',
  };

  const commands = kafka ? SERVICES.map((service) => [service, 'serve', service]) : [['duelog', 'start']];
  const processes = await Promise.all(
    commands.map(
      async ([name, ...args]) =>
        [name!, await startNode(rig, join(root, 'bin/duelog.js'), args, settings)] as const,
    ),
  );

  const url = `http://${LOOPBACK}:${settings.PORT}`;
  const api = apiAt(url);
  await waitUntil('Duelog', READY_TIMEOUT_MS, () => api.get('/health/ready').then(Boolean, () => false));

  async function hasCaughtUp() {
    const { services } = await api.get<{ services: { sources: { lag: number }[] }[] }>(
      '/admin/status',
      settings.DUELOG_ADMIN_KEY,
    );
    return services.every(({ sources }) => sources.every(({ lag }) => lag === 0));
  }

  return {
    url,
    api,
    namespace,
    kafka,
    adminKey: settings.DUELOG_ADMIN_KEY,
    refereeKey: settings.DUELOG_REFEREE_KEY,
    jwtSecret: settings.DUELOG_JWT_SECRET,
    processes: Object.fromEntries(processes),
    caughtUp: () => waitUntil('every consumer', READY_TIMEOUT_MS, hasCaughtUp),
    stop: () => Promise.all(processes.map(([, { stop }]) => stop())),
  };
}
