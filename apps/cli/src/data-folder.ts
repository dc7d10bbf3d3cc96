import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { messageOf } from '@duelog/async';
import { isAlive, markOf, tryLock } from '@duelog/local-stack';
import { CommandError } from './failure.js';

const SECRETS = ['DUELOG_ADMIN_KEY', 'DUELOG_REFEREE_KEY', 'DUELOG_JWT_SECRET', 'DUELOG_SERVICE_SECRET'];
const SECRET_BYTES = 32;

export type Environment = Record<string, string | undefined>;

/** What `duelog start` leaves in run.json, for other commands to find it by. */
export interface Run {
  url: string;
  mongodbUrl: string;
  kafkaBrokers?: string;
  namespace: string;
  pids: Record<string, number | undefined>;
}

export const dataFolder = (env: Environment = process.env): string =>
  resolve(env.DUELOG_DATA_DIR || '.duelog');

export const keysFile = (folder: string): string => join(folder, 'keys.env');

const runFile = (folder: string) => join(folder, 'run.json');

/** Takes the folder for this process alone, and gives the function that lets it go. */
export async function claimDataFolder(folder: string): Promise<() => void> {
  create(folder);
  const lock = await tryLock(join(folder, 'lock'));
  if (lock.held) {
    return () => {
      rmSync(runFile(folder), { force: true });
      lock.release();
    };
  }
  throw new CommandError(
    `Duelog is already running on ${folder} (pid ${lock.holderPid}). ` +
      'Stop it, or set DUELOG_DATA_DIR and PORT to run another beside it.',
  );
}

export function readKeys(folder: string): Environment {
  return existsSync(keysFile(folder)) ? parseEnv(readFileSync(keysFile(folder), 'utf8')) : {};
}

export function ensureKeys(folder: string): Environment {
  create(folder);
  const kept = readKeys(folder);
  const missing = SECRETS.filter((name) => !kept[name]);
  if (missing.length === 0) return kept;
  const fresh = missing.map((name) => [name, randomBytes(SECRET_BYTES).toString('hex')] as const);
  const keys = { ...kept, ...Object.fromEntries(fresh) };
  writePrivately(keysFile(folder), formatKeys(keys));
  return keys;
}

export function formatKeys(keys: Environment): string {
  return Object.entries(keys)
    .map(([name, value]) => `${name}=${value}\n`)
    .join('');
}

export function writeRun(folder: string, run: Run): void {
  writePrivately(runFile(folder), `${JSON.stringify({ ...run, owner: markOf(process.pid) }, null, 2)}\n`);
}

/** The stack that runs on this folder now. What a killed one left behind does not count. */
export function readRun(folder: string): Run | undefined {
  if (!existsSync(runFile(folder))) return undefined;
  const { owner, ...run } = JSON.parse(readFileSync(runFile(folder), 'utf8')) as Run & { owner: string };
  return isAlive(owner) ? run : undefined;
}

function create(folder: string): void {
  try {
    // A new folder keeps itself out of any repository around it: it will hold secrets.
    if (mkdirSync(folder, { recursive: true, mode: 0o700 })) writeFileSync(join(folder, '.gitignore'), '*\n');
  } catch (error) {
    throw new CommandError(
      `Cannot use ${folder} (${messageOf(error)}). Set DUELOG_DATA_DIR to another folder.`,
    );
  }
}

/** Replaces the file in one step, so that a crash never leaves half of it. */
function writePrivately(file: string, text: string): void {
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, text, { mode: 0o600, flush: true });
  renameSync(draft, file);
}
