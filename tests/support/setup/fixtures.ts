// What one run of Jest shares between its test files. Each part starts when a project first asks for it.
// Jest's workers learn of it through the environment that they inherit.
import { join } from 'node:path';
import { startKafka, startMongoDb } from '@duelog/local-stack';
import { removeFolder } from '../duelog-process.js';
import { serverFolder } from '../server-folder.js';
import { isShared, startSharedDuelog } from '../shared-duelog.js';
import type { Duelog, Mode } from '../start-duelog.js';

export { provideChromium } from './chromium.js';

const undo: (() => unknown)[] = [];
const sharedStacks = new Map<Mode, Duelog>();
const report = (line: string) => console.error(line);

async function untilTearDown(start) {
  const folder = serverFolder();
  undo.push(() => removeFolder(folder));
  const server = await start({ folder: join(folder, 'server'), report });
  undo.push(() => server.kill());
  return server;
}

export async function provideMongoDb(): Promise<void> {
  process.env.MONGODB_URL ||= (await untilTearDown(startMongoDb)).url;
}

export async function provideKafka(): Promise<void> {
  process.env.KAFKA_BROKERS ||= (await untilTearDown(startKafka)).brokers;
}

export async function provideSharedStack(mode: Mode): Promise<void> {
  if (!isShared(mode)) sharedStacks.set(mode, await startSharedDuelog(mode));
}

export async function stopSharedStack(mode: Mode): Promise<void> {
  const stack = sharedStacks.get(mode);
  sharedStacks.delete(mode);
  await stack?.stop();
}

export async function tearDown(): Promise<void> {
  await Promise.all([...sharedStacks.keys()].map(stopSharedStack));
  for (const step of undo.splice(0).reverse()) await step();
}
