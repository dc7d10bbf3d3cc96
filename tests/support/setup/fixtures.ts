// What one run of Jest shares between its test files. Each part starts when a project first asks for it.
import { join } from 'node:path';
import { startKafka, startMongoDb } from '@duelog/local-stack';
import { removeFolder, temporaryFolder } from '../duelog-process.js';
import { startSharedDuelog } from '../shared-duelog.js';
import type { Mode } from '../start-duelog.js';

export { provideChromium } from './chromium.js';

const undo: (() => unknown)[] = [];
const report = (line: string) => console.error(line);

/** Sets MONGODB_URL and KAFKA_BROKERS, starting a server for each that is not set already. */
export async function provideServers(): Promise<void> {
  const folder = temporaryFolder();
  undo.push(() => removeFolder(folder));
  const mongodb = async () => {
    const server = await startMongoDb({ folder: join(folder, 'mongodb'), report });
    undo.push(() => server.kill());
    process.env.MONGODB_URL = server.url;
  };
  const kafka = async () => {
    const server = await startKafka({ folder: join(folder, 'kafka'), report });
    undo.push(() => server.kill());
    process.env.KAFKA_BROKERS = server.brokers;
  };
  await Promise.all([process.env.MONGODB_URL || mongodb(), process.env.KAFKA_BROKERS || kafka()]);
}

export async function provideSharedStack(mode: Mode): Promise<void> {
  undo.push((await startSharedDuelog(mode)).stop);
}

export async function tearDown(): Promise<void> {
  for (const step of undo.splice(0).reverse()) await step();
}
