import { setMaxListeners } from 'node:events';
import { messageOf, retryForever, Watermark } from '@duelog/async';
import {
  type EventTypeIn,
  isAddOnLog,
  type LogName,
  type Recorded,
  recordedEvents,
  requireSubscriptions,
  type ServiceStatus,
  sourcesOf,
  subscribedTypes,
} from '@duelog/contracts';
import { Runtime } from '@duelog/service-kit';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Problem } from '../problems/problem.js';
import { Statuses } from '../services/statuses.js';

const SOURCES = sourcesOf('gateway');
/** The gateway is fit for its work without an add-on's log. */
export const ESSENTIAL_SOURCES = SOURCES.filter((source) => !isAddOnLog(source));

interface Listener {
  source: LogName;
  types: readonly string[];
  hear(events: Recorded[]): Promise<void> | void;
}

/** Follows the logs from where they ended when the gateway started. It keeps no checkpoint. */
@Injectable()
export class LogTails implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly stopping = new AbortController();
  private readonly listeners: Listener[] = [];
  private readonly marks = new Map<LogName, Watermark>();
  private readonly faults = new Map<LogName, string>(SOURCES.map((source) => [source, 'it is starting']));

  constructor(
    private readonly runtime: Runtime,
    private readonly statuses: Statuses,
  ) {
    setMaxListeners(0, this.stopping.signal);
  }

  /** Call it from a constructor. The listener hears each event once, in order, and the tail waits for it. */
  listen<Log extends LogName, const Type extends EventTypeIn<Log>>(
    source: Log,
    types: readonly Type[],
    hear: (events: Recorded<Type>[]) => Promise<void> | void,
  ): void {
    this.listeners.push({ source, types, hear: hear as Listener['hear'] });
  }

  /** How far a tail has read. Throws a 503 until it has found the end of its log. */
  markOf(source: LogName): Watermark {
    const mark = this.marks.get(source);
    if (!mark)
      throw new Problem('unavailable', `The gateway has not reached ${source} yet. Try again shortly.`);
    return mark;
  }

  /** Once this passes, every later commit will reach the listeners. */
  requireStarted(): void {
    for (const source of ESSENTIAL_SOURCES) this.markOf(source);
  }

  /** Repeats work that needs the services until it succeeds, or the gateway stops. */
  retryForever(work: () => Promise<void>): Promise<void> {
    return retryForever(this.stopping.signal, work, (err) => {
      const isPassing = err instanceof Problem && err.code === 'unavailable';
      this.runtime.logger[isPassing ? 'debug' : 'warn']({ service: 'gateway', err }, 'A push must wait');
    });
  }

  status(sources = SOURCES): ServiceStatus {
    const faults = [...this.faults].filter(([source]) => sources.includes(source));
    return {
      head: null,
      problems: faults.map(([source, fault]) => `Cannot follow ${source}: ${fault}`),
      sources: [...this.marks].map(([source, { position }]) => ({ source, position, stuck: null })),
    };
  }

  onApplicationBootstrap(): void {
    requireSubscriptions('gateway', this.listeners);
    for (const source of SOURCES) {
      void retryForever(
        this.stopping.signal,
        () => this.follow(source),
        (error) => this.faults.set(source, messageOf(error)),
      );
    }
  }

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  private async follow(source: LogName): Promise<void> {
    const mark = this.marks.get(source) ?? new Watermark(await this.statuses.headOf(source));
    this.marks.set(source, mark);
    const batches = this.runtime.eventLog.follow(
      source,
      mark.position,
      this.stopping.signal,
      subscribedTypes('gateway', source),
    );
    for await (const { commits } of batches) {
      this.faults.delete(source);
      const last = commits.at(-1);
      if (!last) continue;
      mark.raise(last.position);
      const events = recordedEvents(source, commits);
      for (const listener of this.listeners) {
        const wanted = events.filter(({ type }) => listener.types.includes(type));
        if (wanted.length > 0) await listener.hear(wanted);
      }
    }
    throw new Error('its log was closed');
  }
}
