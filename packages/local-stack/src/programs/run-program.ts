import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants, statSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';

const RUN_TIMEOUT_MS = 20 * 60_000;
const KEPT_OUTPUT_CHARS = 20_000;
const QUOTED_OUTPUT_CHARS = 800;
const EXTENSIONS = process.platform === 'win32' ? ['.exe', '.cmd', '.bat'] : [''];

export function findProgram(name: string, folders = process.env.PATH?.split(delimiter) ?? []) {
  return folders
    .filter(Boolean)
    .flatMap((folder) => EXTENSIONS.map((extension) => join(folder, name + extension)))
    .find(isProgram);
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Runs a program to its end and gives the end of what it printed. Rejects unless it succeeds. */
export async function runProgram(program: string, args: string[], env = process.env): Promise<string> {
  // Windows runs batch files, as Maven's and conda's are, only through its shell.
  const shell = /\.(cmd|bat)$/.test(program);
  const quote = (word: string) => (shell ? `"${word}"` : word);
  const child = spawn(quote(program), args.map(quote), {
    env,
    shell,
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: RUN_TIMEOUT_MS,
  });
  let output = '';
  const keep = (chunk: Buffer) => (output = (output + chunk.toString()).slice(-KEPT_OUTPUT_CHARS));
  child.stdout.on('data', keep);
  child.stderr.on('data', keep);
  const endWithUs = () => child.kill();
  process.once('exit', endWithUs);
  await once(child, 'close').finally(() => process.off('exit', endWithUs));
  if (child.exitCode === 0) return output;
  throw new Error(
    `${basename(program)} failed (${child.signalCode ?? child.exitCode}): ${output.slice(-QUOTED_OUTPUT_CHARS).trim()}`,
  );
}

export function programOnPath(name: string): string {
  const path = findProgram(name);
  if (!path) throw new Error(`it holds no ${name}`);
  return path;
}
