import assert from 'node:assert/strict';
import { join } from 'node:path';
import { BACKENDS, SERVICES } from '@duelog/contracts';
import { connectDatabase } from '@duelog/event-store';
import { startKafka, startMongoDb } from '@duelog/local-stack';
import { runAudit } from '../support/audit.js';
import type { Environment } from '../support/duelog-process.js';
import { removeFolder, startDuelog, waitUntil } from '../support/index.js';
import { serverFolder } from '../support/server-folder.js';
import { workloadSettings } from '../support/workload/workload.js';
import { Network } from './network.js';

const CATCH_UP_TIMEOUT_MS = 120_000;

/** `replicas` is of each service, and of the gateway. In the mode `single` they share a process, and need no Kafka. */
export const LAYOUTS = {
  'one-process': { mode: 'single', replicas: 1, members: 1 },
  'three-members': { mode: 'single', replicas: 1, members: 3 },
  single: { mode: 'cluster', replicas: 1, members: 1 },
  replicated: { mode: 'cluster', replicas: 2, members: 3 },
} as const;

export type LayoutName = keyof typeof LAYOUTS;

/** A stack with servers of its own, all on loopback and behind proxies, that a test may treat as it likes. */
export async function startRig(layout: LayoutName, settings: Environment = {}) {
  const folder = serverFolder();
  const { mode, replicas, members } = LAYOUTS[layout];
  const startedAtMs = performance.now();
  const network = new Network();
  const undo: (() => unknown)[] = [() => removeFolder(folder), () => network.stop()];
  const stop = async () => {
    for (const step of undo.splice(0).reverse()) await step();
  };
  const killedAtEnd = async (starting) => {
    const server = await starting;
    undo.push(() => server.kill());
    return server;
  };
  const optionsOf = (server: 'mongodb' | 'kafka') => ({
    folder: join(folder, server),
    proxy: network.proxyFor(server),
  });
  try {
    const [mongodb, kafka] = await Promise.all([
      killedAtEnd(startMongoDb({ ...optionsOf('mongodb'), members })),
      mode === 'cluster' ? killedAtEnd(startKafka(optionsOf('kafka'))) : undefined,
    ]);
    const env = {
      ...workloadSettings(folder),
      ...settings,
      MONGODB_URL: mongodb.url,
      KAFKA_BROKERS: kafka?.brokers,
    };
    const duelog = await startDuelog({ mode, replicas, env });
    undo.push(duelog.stop);
    const connection = await connectDatabase(mongodb.url, 'rig');
    undo.push(() => connection.close());
    // Now, since one that is asked for while the primary is away has no `db` until it is back.
    const databases = Object.fromEntries(
      BACKENDS.map((service) => [service, connection.useDb(`${duelog.namespace}_${service}`)]),
    );
    return {
      mode,
      members,
      get replicas() {
        return duelog.urls.length;
      },
      /** As `duelog.kill` names them. */
      processes: mode === 'single' ? ['all'] : SERVICES,
      /** From nothing until every service was ready. */
      coldStartMs: performance.now() - startedAtMs,
      folder,
      duelog,
      mongodb,
      kafka,
      network,
      /** Connected as a service is. */
      database: (service: string) => databases[service],
      driver: connection.getClient(),
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

export type Rig = Awaited<ReturnType<typeof startRig>>;

/** The audit must pass, and with nothing left pending. Gives its report. */
export function requireCleanAudit({ duelog }: Rig) {
  return waitUntil('the audit to find nothing pending', CATCH_UP_TIMEOUT_MS, async () => {
    const report = await runAudit(duelog.env);
    assert.equal(report.code, 0, `The audit did not pass:\n${report.faults.join('\n')}`);
    return report.pending === 0 && report;
  });
}
