import { type ChildProcess, fork } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { BACKENDS, type Service, SERVICES } from '@duelog/contracts';
import { freePort, LOOPBACK } from '@duelog/local-stack';
import { addressVariable } from '@duelog/service-kit';
import type { Environment } from '../data-folder.js';
import { CommandError } from '../failure.js';
import type { Restartable } from './keep-running.js';
import type { Lifetime } from './lifetime.js';
import { stopGatewayFirst } from './start-services.js';

/** Longer than the gateway gives its requests in flight. */
const STOP_TIMEOUT_MS = 12_000;

/** One `duelog serve`. Emits `crash` if it ends unasked after it was ready. */
class ServiceProcess extends EventEmitter<{ crash: [] }> implements Restartable {
  #child?: ChildProcess;
  #serving = false;

  constructor(
    readonly name: Service,
    private readonly env: Environment,
  ) {
    super();
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  start(): Promise<void> {
    // Detached, so that Ctrl-C reaches only the parent, which stops them in order.
    const child = fork(process.argv[1] ?? '', ['serve', this.name], { env: this.env, detached: true });
    this.#child = child;
    return new Promise((resolve, reject) => {
      child.once('message', () => {
        this.#serving = true;
        resolve();
      });
      child.on('error', reject);
      child.once('exit', (code, signal) => {
        this.#child = undefined;
        reject(
          new CommandError(`${this.name} ended while starting (${signal ?? code}). See its output above.`),
        );
        if (this.#serving) this.emit('crash');
        this.#serving = false;
      });
    });
  }

  async stop(): Promise<void> {
    const child = this.#child;
    this.#serving = false;
    if (!child?.kill('SIGTERM')) return;
    const deadline = setTimeout(() => child.kill('SIGKILL'), STOP_TIMEOUT_MS);
    await once(child, 'exit');
    clearTimeout(deadline);
  }
}

/** Starts each service as its own process, on free local ports. */
export async function startCluster(env: Environment, lifetime: Lifetime): Promise<Restartable[]> {
  const shared: Environment = { ...env, DUELOG_LISTEN: undefined };
  for (const service of BACKENDS) {
    shared[addressVariable(service)] = `${LOOPBACK}:${await freePort()}`;
  }
  const running = new Map(
    SERVICES.map((service, index) => {
      const DUELOG_OPS_PORT = env.DUELOG_OPS_PORT && String(Number(env.DUELOG_OPS_PORT) + index);
      return [service, new ServiceProcess(service, { ...shared, DUELOG_OPS_PORT })];
    }),
  );
  lifetime.atEnd(() => stopGatewayFirst(running, (child) => child.stop()));
  await Promise.all([...running.values()].map((child) => child.start()));
  return [...running.values()];
}
