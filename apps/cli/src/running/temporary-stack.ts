import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { LOOPBACK, waitUntil } from '@duelog/local-stack';
import { dataFolder, type Environment, readRun } from '../data-folder.js';
import { CommandError } from '../failure.js';

const START_TIMEOUT_MS = 600_000;

/** Whether the command is meant for a data folder that holds its own database, on which nothing runs. */
export function isStoppedHere(env: Environment = process.env): boolean {
  const folder = dataFolder(env);
  return !env.DUELOG_URL && !env.MONGODB_URL && existsSync(join(folder, 'mongodb')) && !readRun(folder);
}

/** Runs `duelog start` on a free local port for the length of a job. It also ends if this process is killed. */
export async function withTemporaryStack<T>(job: (env: Environment) => Promise<T>): Promise<T> {
  const env = { ...process.env, HOST: LOOPBACK, PORT: '0' };
  // Its standard output holds a welcome, and must not mix with the job's answer.
  const child = fork(process.argv[1] ?? '', ['start'], {
    env,
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  try {
    // Readiness is not awaited: a service whose views are broken may never be ready without the job.
    await waitUntil('Duelog to start', START_TIMEOUT_MS, () => {
      if (child.exitCode === null && child.signalCode === null) return readRun(dataFolder(env));
      throw new CommandError('Duelog could not be started for this job. See its output above.');
    });
    return await job(env);
  } finally {
    child.kill('SIGTERM');
    await exited;
  }
}
