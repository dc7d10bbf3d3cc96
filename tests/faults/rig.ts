import assert from 'node:assert/strict';
import { join } from 'node:path';
import { startKafka, startMongoDb } from '@duelog/local-stack';
import { mongo } from 'mongoose';
import { runAudit } from '../support/audit.js';
import { removeFolder, startDuelog, waitUntil } from '../support/index.js';
import { serverFolder } from '../support/server-folder.js';
import { workloadSettings } from '../support/workload/workload.js';

const CATCH_UP_TIMEOUT_MS = 120_000;

export interface Layout {
  /** Of each service, and of the gateway. */
  replicas: 1 | 2;
  members: 1 | 3;
}

export const SINGLE: Layout = { replicas: 1, members: 1 };
export const REPLICATED: Layout = { replicas: 2, members: 3 };

/** A cluster with a MongoDB and a Kafka of its own, all on loopback, that a test may treat as it likes. */
export async function startRig(layout: Layout, folder = serverFolder()) {
  const undo: (() => unknown)[] = [() => removeFolder(folder)];
  const stop = async () => {
    for (const step of undo.splice(0).reverse()) await step();
  };
  const killedAtEnd = async (starting) => {
    const server = await starting;
    undo.push(() => server.kill());
    return server;
  };
  try {
    const [mongodb, kafka] = await Promise.all([
      killedAtEnd(startMongoDb({ folder: join(folder, 'mongodb'), members: layout.members })),
      killedAtEnd(startKafka({ folder: join(folder, 'kafka') })),
    ]);
    const env = { ...workloadSettings(folder), MONGODB_URL: mongodb.url, KAFKA_BROKERS: kafka.brokers };
    const duelog = await startDuelog({ mode: 'cluster', replicas: layout.replicas, env });
    const client = new mongo.MongoClient(mongodb.url, { heartbeatFrequencyMS: 500 });
    undo.push(duelog.stop, () => client.close());
    const database = (service: string) => client.db(`${duelog.namespace}_${service}`);
    return { ...layout, duelog, mongodb, kafka, database, stop };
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
