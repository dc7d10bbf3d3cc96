import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { waitUntil } from '@duelog/local-stack';

export type Environment = Record<string, string | undefined>;

export const ROOT = dirname(createRequire(import.meta.url).resolve('duelog/package.json'));

/** Set by scripts/test.js. The long fault runs measure times, and so go without. */
export const NODE_FLAGS = process.env.DUELOG_TEST_NODE_FLAGS?.split(' ') ?? [];
const CHEAP_HASHES = NODE_FLAGS.length > 0 ? ['--require', join(ROOT, 'tests/support/cheap-hashes.cjs')] : [];
const START_TIMEOUT_MS = 150_000;
const STOP_TIMEOUT_MS = 60_000;
const QUOTED_OUTPUT_CHARS = 4_000;
const SETTINGS = /^(DUELOG_(?!CACHE_DIR)|HOST$|PORT$|MONGODB_URL$|KAFKA_|npm_)/;

export const temporaryFolder = () => mkdtempSync(join(tmpdir(), 'duelog-test-'));

export const removeFolder = (folder: string) =>
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });

/** A developer's own settings must not reach a test's processes. */
export function isolatedEnvironment(env: Environment = {}): Environment {
  const inherited = Object.entries(process.env).filter(([name]) => !SETTINGS.test(name));
  return { ...Object.fromEntries(inherited), ...env };
}

function spawnDuelog(args: string[], { env, cwd, root = ROOT }: CommandOptions, output: 'pipe' | number) {
  const flags = [...NODE_FLAGS, ...(output === 'pipe' ? [] : CHEAP_HASHES)];
  return spawn(process.execPath, [...flags, join(root, 'bin/duelog.js'), ...args], {
    cwd,
    env: isolatedEnvironment(env),
    // With a message channel, `start` and `serve` end when the test's process does.
    stdio: ['ignore', output, output, 'ipc'],
  });
}

export interface CommandOptions {
  env?: Environment;
  cwd?: string;
  /** Another checkout, whose build to run. */
  root?: string;
}

/** Runs the built command to its end, by default in an empty folder. Pass a stack's `env` to work on it. */
export async function runDuelog(args: string[], options: CommandOptions = {}) {
  const empty = temporaryFolder();
  const child = spawnDuelog(args, { cwd: empty, ...options }, 'pipe');
  let stdout = '';
  let stderr = '';
  child.stdout?.setEncoding('utf8').on('data', (text) => (stdout += text));
  child.stderr?.setEncoding('utf8').on('data', (text) => (stderr += text));
  await once(child, 'close');
  removeFolder(empty);
  return { code: child.exitCode, stdout, stderr };
}

/** Starts a `duelog start` or `duelog serve` that appends its output to a file. */
export function launchDuelog(args: string[], options: CommandOptions & { logFile: string }) {
  const log = openSync(options.logFile, 'a');
  const child = spawnDuelog(args, options, log);
  closeSync(log);
  const exited = once(child, 'exit').then(() => child.exitCode);
  const running = () => child.exitCode === null && child.signalCode === null;
  const output = () => readFileSync(options.logFile, 'utf8');
  let started = false;
  child.once('message', () => (started = true));

  /** Waits for a condition, and fails with the output as soon as the process has ended. */
  const until = (what: string, check: () => unknown) =>
    waitUntil(what, START_TIMEOUT_MS, () => {
      if (!running())
        throw new Error(`duelog ${args.join(' ')} ended (${child.signalCode ?? child.exitCode}).`);
      return check();
    }).catch((error) => {
      throw new Error(`${error.message}\n${output().slice(-QUOTED_OUTPUT_CHARS)}`);
    });

  return {
    pid: child.pid,
    output,
    running,
    until,
    started: () => until(`duelog ${args.join(' ')} to start`, () => started),
    signal: (signal: NodeJS.Signals) => void child.kill(signal),
    /** Gives the exit code, or null if the signal killed it. */
    async end(signal: NodeJS.Signals = 'SIGTERM') {
      const deadline = setTimeout(() => child.kill('SIGKILL'), STOP_TIMEOUT_MS);
      child.kill(signal);
      child.kill('SIGCONT');
      return exited.finally(() => clearTimeout(deadline));
    },
  };
}

export type DuelogProcess = ReturnType<typeof launchDuelog>;
