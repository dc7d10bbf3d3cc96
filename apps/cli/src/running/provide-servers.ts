import { join } from 'node:path';
import { type ServerProcess, startKafka, startMongoDb, stopOrphans } from '@duelog/local-stack';
import type { Environment } from '../data-folder.js';
import type { Lifetime } from './lifetime.js';

export interface Servers {
  addresses: { MONGODB_URL: string; KAFKA_BROKERS?: string };
  /** Those that this process started. */
  processes: ServerProcess[];
}

const report = (line: string) => console.error(line);

/** Starts, in a claimed data folder, whichever of MongoDB and Kafka is needed and not named by the environment. */
export async function provideServers(
  { folder, env, needsKafka }: { folder: string; env: Environment; needsKafka: boolean },
  lifetime: Lifetime,
): Promise<Servers> {
  await stopOrphans(folder);
  const processes: ServerProcess[] = [];
  lifetime.atEnd(() => Promise.all(processes.map((server) => server.stop())));

  const mongodb = async () => {
    const { url, members } = await startMongoDb({ folder: join(folder, 'mongodb'), report });
    processes.push(...members);
    return url;
  };
  const kafka = async () => {
    const broker = await startKafka({ folder: join(folder, 'kafka'), report });
    processes.push(broker);
    return broker.brokers;
  };
  const [MONGODB_URL, KAFKA_BROKERS] = await Promise.all([
    env.MONGODB_URL || mongodb(),
    env.KAFKA_BROKERS || (needsKafka ? kafka() : undefined),
  ]);
  return { addresses: { MONGODB_URL, KAFKA_BROKERS }, processes };
}
