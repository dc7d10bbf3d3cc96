// What Duelog is measured against, beyond the baselines in this folder. Each is installed once, into the cache.
import { execFile } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { cached } from '@duelog/local-stack';
import { environmentWith, ROOT } from './node-process.js';
import { note } from './rig.js';

const RELEASE_COMMIT = '9ee22e9';
export const BOARDGAME_IO = '0.50.2';

const run = (cwd: string, program: string, ...args: string[]) =>
  promisify(execFile)(program, args, { cwd, env: environmentWith({}) });

/** Release 0.1.0, built from this repository's history. Gives its checkout. */
export function release(): Promise<string> {
  async function install(folder: string) {
    await run(ROOT, 'git', 'clone', '--quiet', '--no-checkout', ROOT, folder);
    await run(folder, 'git', 'checkout', '--quiet', RELEASE_COMMIT);
    await run(folder, 'npm', 'run', 'build');
  }
  return cached({ id: `release-${RELEASE_COMMIT}`, title: 'release 0.1.0', install }, note);
}

/** Gives a file from which boardgame.io and its dependencies can be required. */
export async function boardgameIo(): Promise<string> {
  async function install(folder: string) {
    await mkdir(folder);
    await writeFile(join(folder, 'package.json'), '{}');
    await run(folder, 'npm', 'install', '--ignore-scripts', `boardgame.io@${BOARDGAME_IO}`);
  }
  const id = `boardgame.io-${BOARDGAME_IO}`;
  return join(await cached({ id, title: id, install }, note), 'package.json');
}
