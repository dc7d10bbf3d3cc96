import { type ChildProcess, fork } from 'node:child_process';
import type { Socket } from 'node:net';
import { fileURLToPath } from 'node:url';
import pTimeout from 'p-timeout';
import { type Limits, LOAD_LIMIT_MS, type Loaded, type Reply, type Request, VERDICT_FD } from './protocol.js';

/** The process is gone. With `ranAway`, its watchdog ended it. */
export class Ended extends Error {
  constructor(
    message: string,
    readonly ranAway: boolean,
  ) {
    super(message);
  }
}

/** The process ended over an earlier job, before this one's turn. */
export class Untried extends Error {}

/**
 * One child process with one module loaded. A worker thread would not do: its limits leave out buffers, and
 * some allocations that fail there end the whole service.
 */
export class PlugInProcess {
  /** Rejects if the module cannot be loaded. */
  readonly loaded: Promise<Loaded>;
  ended?: Ended;
  private readonly child: ChildProcess;
  private readonly verdicts: Socket;
  /** The process answers in order. */
  private readonly waiting: { resolve(json: string): void; reject(error: Error): void }[] = [];
  private readonly unsent: Request[] = [];

  constructor(main: URL, file: string, limits: Limits) {
    this.child = fork(fileURLToPath(main), [JSON.stringify({ file, ...limits })], {
      // So that V8 collects its garbage before the watchdog counts it.
      execArgv: [`--max-old-space-size=${limits.megabytes}`],
      stdio: ['ignore', 'inherit', 'inherit', 'ipc', 'pipe'],
    });
    let verdict = '';
    const end = (cause: string) => {
      const ended = (this.ended ??= new Ended(verdict || cause, verdict !== ''));
      this.waiting.splice(0).forEach((job, index) => job.reject(index === 0 ? ended : new Untried()));
    };
    this.verdicts = (this.child.stdio[VERDICT_FD] as Socket).on('data', (text) => (verdict += String(text)));
    this.child
      .on('message', (json: string) => this.waiting.shift()?.resolve(json))
      .on('error', ({ message }) => end(`its process failed: ${message}`))
      .on('close', (code, signal) => end(`its process ended with ${signal ?? `code ${code}`}`));
    const message = new Ended(`it took over ${LOAD_LIMIT_MS} ms to load`, true);
    this.loaded = pTimeout(this.nextReply<Loaded>(), { milliseconds: LOAD_LIMIT_MS, message });
    this.loaded.catch(() => this.kill());
  }

  /** Call it once the module has loaded. The requests of one turn of the event loop share a message. */
  ask(request: Request): Promise<unknown> {
    if (this.ended) return Promise.reject(new Untried());
    if (this.unsent.push(request) === 1)
      setImmediate(() => this.child.send(this.unsent.splice(0), () => undefined));
    return this.nextReply();
  }

  kill(): void {
    this.ended ??= new Ended('its process was stopped', false);
    this.child.kill('SIGKILL');
  }

  /** Only while it works does the process keep a command from exiting. */
  private async nextReply<Value>(): Promise<Value> {
    const handles = [this.child, this.child.channel, this.verdicts];
    for (const handle of handles) handle?.ref();
    const json = await new Promise<string>((resolve, reject) => this.waiting.push({ resolve, reject }));
    if (this.waiting.length === 0) for (const handle of handles) handle?.unref();
    const reply = JSON.parse(json) as Reply<Value>;
    if ('error' in reply) throw Object.assign(new Error(reply.error), { stack: reply.stack });
    return reply.value;
  }
}
