import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Service } from '@duelog/contracts';
import { loadGames } from '@duelog/games';
import {
  createLogger,
  type Running,
  Runtime,
  type Settings,
  shortSecretWarnings,
  startOpsServer,
} from '@duelog/service-kit';
import type { Environment } from '../data-folder.js';
import { checkPort } from './gateway-port.js';
import type { Lifetime } from './lifetime.js';
import { loadApp } from './load-app.js';

/** Points the gateway at the packaged web client, which lies beside the bundle, unless told of another. */
export function withWebClient(env: Environment): Environment {
  const packaged = fileURLToPath(new URL('web', import.meta.url));
  return env.DUELOG_WEB_DIR || !existsSync(packaged) ? env : { ...env, DUELOG_WEB_DIR: packaged };
}

/** Starts services in this process, on one event log. */
export async function startServices(services: readonly Service[], settings: Settings, lifetime: Lifetime) {
  if (services.includes('gateway')) await checkPort(settings.PORT, settings.HOST);
  const games = await loadGames(settings, (message) => createLogger(settings).warn(message));
  const runtime = new Runtime(settings, games);
  lifetime.atEnd(() => runtime.close());
  for (const warning of shortSecretWarnings(settings, services)) runtime.logger.warn(warning);

  const running = new Map<Service, Running>();
  lifetime.atEnd(() => stopGatewayFirst(running, (app) => app.close()));
  await Promise.all(
    services.map(async (service) => {
      const { start } = await loadApp(service);
      const app = await start(runtime);
      runtime.logger.info({ service }, 'Started');
      running.set(service, {
        close: () => app.close().then(() => runtime.logger.info({ service }, 'Stopped')),
      });
    }),
  );
  if (settings.DUELOG_OPS_PORT) {
    const ops = await startOpsServer(runtime, settings.DUELOG_OPS_PORT);
    lifetime.atEnd(() => ops.close());
  }
}

/** The requests that the gateway has taken still need the other services. */
export async function stopGatewayFirst<T>(running: Map<Service, T>, stop: (one: T) => Promise<void>) {
  const stopAll = (wanted: (service: Service) => boolean) =>
    Promise.all([...running].filter(([service]) => wanted(service)).map(([, one]) => stop(one)));
  await stopAll((service) => service === 'gateway').finally(() =>
    stopAll((service) => service !== 'gateway'),
  );
}
