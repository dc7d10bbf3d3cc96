import { type ClientOptions, createClient, type Duelog, isProblem } from '@duelog/client';
import { commandEnvironment } from '../command-environment.js';
import { dataFolder, type Environment, keysFile } from '../data-folder.js';
import { CommandError } from '../failure.js';

const GREETING_TIMEOUT_MS = 10_000;

export type KeyName = 'DUELOG_ADMIN_KEY' | 'DUELOG_REFEREE_KEY';

/** A client of the running Duelog, with the first of the keys that is set. With none named, it needs none. */
export async function connect(
  keyNames: KeyName[] = [],
  { env: own, ...options }: ClientOptions & { env?: Environment } = {},
): Promise<Duelog> {
  const env = commandEnvironment(own);
  // While a key is rotated, its variable holds a list.
  const key = keyNames.map((name) => env[name]?.split(',')[0]?.trim()).find(Boolean);
  const duelog = createClient({ url: env.DUELOG_URL, key, ...options });
  await greet(duelog, env.DUELOG_URL);
  if (key || keyNames.length === 0) return duelog;
  throw new CommandError(
    `This command needs ${keyNames.join(' or ')}. Set it, or run the command where Duelog was started: ` +
      `there is no key in ${keysFile(dataFolder(env))}.`,
  );
}

/** Fails at once where a later request would keep trying for a while. */
async function greet(duelog: Duelog, url: string): Promise<void> {
  if (!/^https?:\/\//.test(url) || !URL.canParse(url))
    throw new CommandError(`DUELOG_URL is "${url}". Give an address such as http://127.0.0.1:8080.`);
  await duelog.checkLive({}, { retries: 0, timeoutMs: GREETING_TIMEOUT_MS }).catch((error: unknown) => {
    if (!isProblem(error)) throw error;
    throw new CommandError(
      `Duelog does not answer at ${url}. Start it with \`duelog start\`, or set DUELOG_URL to where it runs.`,
    );
  });
}
