import { type Clock, systemClock } from '@duelog/async';
import type { Answer, Backend, Envelope, FailedGame, Service } from '@duelog/contracts';
import type { EventLog } from '@duelog/event-log';
import type { GameFailure, Games } from '@duelog/game-kit/installed';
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

  /** The latest failure of each game. It leaves the services healthy, since the other games play on. */
  readonly failedGames = new Map<string, FailedGame>();

  constructor(
    readonly settings: Settings,
    readonly games: Games,
    readonly clock: Clock = systemClock,
  ) {
    this.logger = createLogger(settings);
    this.eventLog = openEventLog(settings, this.logger);
    games.onFailure = (failure) => this.noteFailure(failure);
  }

  async problems(): Promise<string[]> {
    const ofEach = [...this.healthChecks].map(async ([service, check]) =>
      (await check()).map((problem) => `${service}: ${problem}`),
    );
    return (await Promise.all(ofEach)).flat();
  }

  close(): Promise<void> {
    this.games.close();
    return this.eventLog.close();
  }

  private noteFailure({ game, job, reason, cause }: GameFailure): void {
    this.logger.error({ game, job, reason, err: cause }, 'A game failed');
    this.metrics.gameFailures.inc({ game });
    this.failedGames.set(game, { game, job, reason, at: new Date(this.clock.nowMs()).toISOString() });
  }
}
