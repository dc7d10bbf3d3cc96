import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { KafkaEventLog } from '@duelog/event-log';
import {
  createLogger,
  type Databases,
  openDatabases,
  openKafka,
  parseSettings,
  type Settings,
} from '@duelog/service-kit';
import { commandEnvironment, withoutEmpty } from '../command-environment.js';
import { claimDataFolder, dataFolder } from '../data-folder.js';
import { CommandError } from '../failure.js';
import type { Lifetime } from '../running/lifetime.js';
import { provideServers } from '../running/provide-servers.js';

export interface StoredData {
  settings: Settings;
  databases: Databases;
  /** Undefined if the installation has none. */
  kafka?: KafkaEventLog;
}

interface Needs {
  /** Whether to start the data folder's broker, if it has one. */
  kafka?: boolean;
  /** Whether a data folder that holds nothing yet will do. */
  mayCreate?: boolean;
}

/** Connects to the servers of the running stack or of the environment. Failing those, it starts the data folder's. */
export async function openStoredData(needs: Needs, lifetime: Lifetime): Promise<StoredData> {
  const folder = dataFolder();
  const env = commandEnvironment();
  const needsKafka = Boolean(needs.kafka) && existsSync(join(folder, 'kafka'));
  const isOurs = !env.MONGODB_URL;
  // A wrong setting is reported now, not after a server has started.
  parseSettings(env);
  if (isOurs) {
    if (!needs.mayCreate && !existsSync(join(folder, 'mongodb')))
      throw new CommandError(
        `${folder} holds no data. Set DUELOG_DATA_DIR to a data folder, or set MONGODB_URL.`,
      );
    lifetime.atEnd(await claimDataFolder(folder));
    Object.assign(env, withoutEmpty((await provideServers({ folder, env, needsKafka }, lifetime)).addresses));
  }

  const settings = parseSettings(env);
  const databases = await openDatabases(settings);
  lifetime.atEnd(() => databases.close());
  const kafka =
    settings.KAFKA_BROKERS.length > 0
      ? openKafka(settings, createLogger({ DUELOG_LOG_LEVEL: 'silent' }))
      : undefined;
  lifetime.atEnd(() => kafka?.close());
  return { settings, databases, kafka };
}
