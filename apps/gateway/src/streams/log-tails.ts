import { setMaxListeners } from 'node:events';
import { type Commit, type ServiceStatus, type Source, SOURCES } from '@duelog/contracts';
import { messageOf, retry } from '@duelog/event-log';
import { Watermark } from '@duelog/event-store';
import { Runtime } from '@duelog/service-kit';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Statuses } from '../backends/statuses.js';
import { Problem } from '../problems/problem.js';

/** It gets each commit once, in order. The tail waits for it. */
type Listener = (commits: Commit[]) => Promise<void> | void;

/** Follows the three logs from where they ended when the gateway started. It keeps no checkpoint. */
@Injectable()
export class LogTails implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly stopping = new AbortController();
  private readonly listeners = new Map<Source, Listener>();
  private readonly marks = new Map<Source, Watermark>();
  private readonly faults = new Map<Source, string>(SOURCES.map((source) => [source, 'it is starting']));

  constructor(
    private readonly runtime: Runtime,
    private readonly statuses: Statuses,
  ) {
    setMaxListeners(0, this.stopping.signal);
  }

  /** Call it from a constructor. */
  listen(source: Source, listener: Listener): void {
    this.listeners.set(source, listener);
  }

  /** How far a tail has read. Throws a 503 until it has found the end of its log. */
  markOf(source: Source): Watermark {
    const mark = this.marks.get(source);
    if (!mark)
      throw new Problem('unavailable', `The gateway has not reached ${source} yet. Try again shortly.`);
    return mark;
  }

  /** Once this passes, every later commit will reach the listeners. */
  requireStarted(): void {
    for (const source of SOURCES) this.markOf(source);
  }

  /** Repeats work that needs the services until it succeeds, or the gateway stops. */
  insist(work: () => Promise<void>): Promise<void> {
    return retry(this.stopping.signal, work, (err) => {
      const isPassing = err instanceof Problem && err.code === 'unavailable';
      this.runtime.logger[isPassing ? 'debug' : 'warn']({ service: 'gateway', err }, 'A push must wait');
    });
  }

  status(): ServiceStatus {
    return {
      head: null,
      problems: [...this.faults].map(([source, fault]) => `Cannot follow ${source}: ${fault}`),
      sources: [...this.marks].map(([source, { position }]) => ({ source, position, stuck: null })),
    };
  }

  onApplicationBootstrap(): void {
    for (const source of SOURCES) {
      void retry(
        this.stopping.signal,
        () => this.follow(source),
        (error) => this.faults.set(source, messageOf(error)),
      );
    }
  }

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  private async follow(source: Source): Promise<void> {
    const mark = this.marks.get(source) ?? new Watermark(await this.statuses.headOf(source));
    this.marks.set(source, mark);
    for await (const { commits } of this.runtime.eventLog.follow(
      source,
      mark.position,
      this.stopping.signal,
    )) {
      this.faults.delete(source);
      const last = commits.at(-1);
      if (!last) continue;
      mark.raise(last.position);
      await this.listeners.get(source)?.(commits);
    }
    throw new Error('its log was closed');
  }
}
