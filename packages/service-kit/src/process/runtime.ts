import { type Clock, systemClock } from '@duelog/async';
import type { Answer, Backend, Envelope, Service } from '@duelog/contracts';
import type { EventLog } from '@duelog/event-log';
import type { GameRegistry } from '@duelog/game-kit';
import type { Settings } from '../settings/settings.schema.js';
import { createLogger, type Logger } from './logger.js';
import { Metrics } from './metrics.js';
import { openEventLog } from './open-event-log.js';

export interface Running {
  close(): Promise<void>;
}

/** What the services of one process share. */
export class Runtime {
  readonly logger: Logger;
  readonly eventLog: EventLog;
  readonly metrics = new Metrics();
  /** The services that a gateway in this process can call without a socket. */
  readonly neighbours = new Map<Backend, (pattern: string, envelope: Envelope) => Promise<Answer<unknown>>>();
  /** Each running service says here what keeps it from working. */
  readonly healthChecks = new Map<Service, () => Promise<string[]>>();

  constructor(
    readonly settings: Settings,
    readonly games: GameRegistry,
    readonly clock: Clock = systemClock,
  ) {
    this.logger = createLogger(settings);
    this.eventLog = openEventLog(settings, this.logger);
  }

  async problems(): Promise<string[]> {
    const ofEach = [...this.healthChecks].map(async ([service, check]) =>
      (await check()).map((problem) => `${service}: ${problem}`),
    );
    return (await Promise.all(ofEach)).flat();
  }

  close(): Promise<void> {
    return this.eventLog.close();
  }
}
