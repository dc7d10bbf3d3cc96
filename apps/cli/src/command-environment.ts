import { dataFolder, type Environment, readKeys, readRun } from './data-folder.js';

export const DEFAULT_HOST = '127.0.0.1';
export const DEFAULT_PORT = '8080';

const REACHED_AT: Environment = { '0.0.0.0': '127.0.0.1', '::': '::1' };

/** Where a client on this machine finds a gateway that listens on the host and port. */
export function gatewayUrl(host: string, port: string | number): string {
  const name = REACHED_AT[host] ?? host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}`;
}

/** An empty variable counts as unset. */
export const withoutEmpty = (env: Environment): Environment =>
  Object.fromEntries(Object.entries(env).filter(([, value]) => value));

/**
 * The environment of a command that works on a stack: the process's own, over the data folder's keys and
 * the addresses of the stack that runs on that folder.
 */
export function commandEnvironment(own: Environment = process.env): Environment & { DUELOG_URL: string } {
  const folder = dataFolder(own);
  const run = readRun(folder);
  const found = {
    MONGODB_URL: run?.mongodbUrl,
    KAFKA_BROKERS: run?.kafkaBrokers,
    DUELOG_NAMESPACE: run?.namespace,
  };
  const env = { ...readKeys(folder), ...withoutEmpty(found), ...withoutEmpty(own) };
  const namesPort = env.PORT !== undefined && env.PORT !== '0';
  const url = run && !namesPort ? run.url : gatewayUrl(env.HOST ?? DEFAULT_HOST, env.PORT ?? DEFAULT_PORT);
  return { ...env, DUELOG_URL: env.DUELOG_URL ?? url };
}
