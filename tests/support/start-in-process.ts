import { SERVICES } from '@duelog/contracts';
import { TestClock } from '@duelog/event-store/testing';
import { loadGames } from '@duelog/games';
import { freePort, waitUntil } from '@duelog/local-stack';
import { readSettings, Runtime } from '@duelog/service-kit';
import { client, WAIT_TIMEOUT_MS } from './api.js';
import { dropDatabases } from './drop-namespace.js';
import type { Environment } from './duelog-process.js';
import { stackEnvironment } from './stack-environment.js';

/** Runs every service from source inside the test, on a clock that the test can put forward. */
export async function startInProcess(settings: Environment = {}) {
  const env = { ...stackEnvironment(await freePort()), DUELOG_LOG_LEVEL: 'error', ...settings };
  const clock = new TestClock();
  const started = [];

  async function start() {
    const parsed = readSettings(env);
    const runtime = new Runtime(parsed, await loadGames(parsed), clock);
    started.push(runtime);
    const startOne = async (service) =>
      started.push(await (await import(`@duelog/${service}`)).start(runtime));
    // The gateway starts last, and so closes first. One at a time, since Jest cannot link modules side by side.
    for (const service of SERVICES.filter((name) => name !== 'gateway')) await startOne(service);
    await startOne('gateway');
    const isReady = async () => (await client(env.DUELOG_URL).get('/health/ready')).status === 200;
    await waitUntil('readiness', WAIT_TIMEOUT_MS, isReady);
  }

  async function halt() {
    while (started.length > 0) await started.pop().close();
  }

  async function stop() {
    await halt();
    await dropDatabases(env.MONGODB_URL, env.DUELOG_NAMESPACE);
  }

  await start().catch(async (error) => {
    await stop();
    throw error;
  });

  return {
    url: env.DUELOG_URL,
    adminKey: env.DUELOG_ADMIN_KEY,
    refereeKey: env.DUELOG_REFEREE_KEY,
    namespace: env.DUELOG_NAMESPACE,
    mongodbUrl: env.MONGODB_URL,
    /** Points `runCommand` at this stack. */
    env,
    clock,
    /** Starts again on the same data and URL, with these settings changed. */
    async restart(changes: Environment, whileDown?: () => Promise<void>) {
      await halt();
      await whileDown?.();
      Object.assign(env, changes);
      await start();
    },
    stop,
  };
}
