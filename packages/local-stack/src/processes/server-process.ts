import { type ChildProcess, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { closeSync, existsSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '@duelog/async';
import { StackError } from '../stack-error.js';
import { waitUntil } from '../wait-until.js';
import { isAlive, markOf, pidOf, signal } from './process-mark.js';

const START_TIMEOUT_MS = 120_000;
const STOP_TIMEOUT_MS = 15_000;
const QUOTED_LOG_LINES = 8;
const MARK_FILE = 'server.pid';

export interface ServerPlan {
  name: string;
  /** An existing folder, for the server's log and the mark of its process. */
  folder: string;
  command: string;
  args: string[];
  /** Resolves once the server takes clients. Asked again while it rejects. */
  probe(): Promise<unknown>;
}

/** One server, which can be ended and started again on the same port and data. Emits `crash` if it ends unasked. */
export class ServerProcess extends EventEmitter<{ crash: [] }> {
  #child?: ChildProcess;
  #serving = false;

  constructor(private readonly plan: ServerPlan) {
    super();
  }

  get name(): string {
    return this.plan.name;
  }

  get logFile(): string {
    return join(this.plan.folder, 'server.log');
  }

  /** Undefined while it is down. */
  get pid(): number | undefined {
    return this.#child?.pid;
  }

  async start(): Promise<void> {
    if (this.#child) return;
    await stopOrphan(this.plan.folder);
    try {
      const child = await this.#spawn();
      await waitUntil(`${this.name} to answer`, START_TIMEOUT_MS, () => {
        if (this.#child !== child) throw new Error(`It ended (${child.signalCode ?? child.exitCode}).`);
        return this.plan.probe().then(
          () => true,
          () => false,
        );
      });
      this.#serving = true;
    } catch (error) {
      await this.kill();
      const lines = readFileSync(this.logFile, 'utf8').trimEnd().split('\n').slice(-QUOTED_LOG_LINES);
      throw new StackError(
        `${this.name} did not start. ${messageOf(error)} The end of ${this.logFile}:\n${lines.join('\n')}`,
      );
    }
  }

  /** Asks it to end, and kills it if it has not within STOP_TIMEOUT_MS. */
  async stop(): Promise<void> {
    const deadline = setTimeout(() => this.#child?.kill('SIGKILL'), STOP_TIMEOUT_MS);
    this.resume();
    await this.#end('SIGTERM');
    clearTimeout(deadline);
  }

  kill(): Promise<void> {
    return this.#end('SIGKILL');
  }

  pause(): void {
    this.#child?.kill('SIGSTOP');
  }

  resume(): void {
    if (process.platform !== 'win32') this.#child?.kill('SIGCONT');
  }

  async #end(how: NodeJS.Signals): Promise<void> {
    this.#serving = false;
    if (this.#child?.kill(how)) await once(this.#child, 'exit');
  }

  async #spawn(): Promise<ChildProcess> {
    const { command, args, folder } = this.plan;
    if (existsSync(this.logFile)) renameSync(this.logFile, join(folder, 'previous.log'));
    const log = openSync(this.logFile, 'w');
    // Detached, or Ctrl-C would reach the server while the services still write to it.
    const child = spawn(command, args, { stdio: ['ignore', log, log], detached: true, windowsHide: true });
    closeSync(log);
    await once(child, 'spawn');

    this.#child = child;
    const markFile = join(folder, MARK_FILE);
    const mark = (child.pid && markOf(child.pid)) || '';
    writeFileSync(markFile, mark);
    const endWithUs = () => child.kill('SIGTERM');
    process.once('exit', endWithUs);
    child.once('exit', () => {
      process.off('exit', endWithUs);
      this.#child = undefined;
      // A successor may have taken the folder before this event arrived.
      if (existsSync(markFile) && readFileSync(markFile, 'utf8') === mark) rmSync(markFile, { force: true });
      if (this.#serving) this.emit('crash');
      this.#serving = false;
    });
    return child;
  }
}

/** Stops the server that a killed owner left running in this folder, if there is one. */
export async function stopOrphan(folder: string): Promise<void> {
  const file = join(folder, MARK_FILE);
  if (!existsSync(file)) return;
  const mark = readFileSync(file, 'utf8');
  const end = async (how: NodeJS.Signals) => {
    if (isAlive(mark)) signal(pidOf(mark), how);
    await waitUntil(`the server left in ${folder} to stop`, STOP_TIMEOUT_MS, () => !isAlive(mark));
  };
  await end('SIGTERM').catch(() => end('SIGKILL'));
  rmSync(file, { force: true });
}

/** Does the same in the folders below this one, down to where a replica set keeps its members. */
export async function stopOrphans(folder: string, depth = 2): Promise<void> {
  await stopOrphan(folder);
  if (depth === 0) return;
  // A volume's lost+found cannot be read, and holds nothing of ours.
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const below = entries.filter((entry) => entry.isDirectory());
  await Promise.all(below.map(({ name }) => stopOrphans(join(folder, name), depth - 1)));
}
