import { EventEmitter, once } from 'node:events';
import { type LogName, ownerOf } from '@duelog/contracts';
import type { CommitLog } from '@duelog/event-store';
import type { Batch, EventLog, Publication } from './event-log.js';

/** For services that share a process: each reads the others' stores directly. */
export class InProcessEventLog implements EventLog {
  private readonly logs = new Map<LogName, CommitLog>();
  private readonly arrivals = new EventEmitter().setMaxListeners(0);

  publish(log: CommitLog): Publication {
    this.logs.set(log.name, log);
    this.arrivals.emit(log.name);
    return {
      verified: Promise.resolve(),
      problem: () => undefined,
      close: () => Promise.resolve(void this.logs.delete(log.name)),
    };
  }

  async *follow(
    source: LogName,
    after: number,
    signal: AbortSignal,
    wanted?: readonly string[],
  ): AsyncGenerator<Batch, void> {
    if (!this.logs.has(source)) await once(this.arrivals, source, { signal }).catch(() => undefined);
    const log = this.logs.get(source);
    if (log) yield* followStore(log, after, signal, wanted);
  }

  async head(source: LogName): Promise<number> {
    const log = this.logs.get(source);
    if (!log) throw new Error(`The ${ownerOf(source)} service is not running.`);
    return log.refreshHead();
  }

  close(): Promise<void> {
    return Promise.resolve();
  }
}

export async function* followStore(
  log: CommitLog,
  after: number,
  signal: AbortSignal,
  wanted?: readonly string[],
): AsyncGenerator<Batch, void> {
  await log.refreshHead();
  yield { logId: log.id, commits: [] };
  for await (const commits of log.follow(after, signal, wanted)) yield { logId: log.id, commits };
}
