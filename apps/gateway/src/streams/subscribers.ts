import { repeat } from '@duelog/async';
import { accountsCalls, isRefusal } from '@duelog/contracts';
import type { Language } from '@duelog/game-kit';
import { Runtime } from '@duelog/service-kit';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { PlayerCaller } from '../callers/caller.js';
import { Problem } from '../problems/problem.js';
import { Services } from '../services/services.js';
import type { Stream } from './event-stream.js';
import { LogTails } from './log-tails.js';

import { StreamReports } from './stream-reports.js';
import { Subscriber } from './subscriber.js';

const MAX_STREAMS_PER_PLAYER = 16;
const REMINDERS_PER_PRESENCE = 4;
const LONGEST_REMINDER_PAUSE_MS = 60_000;
const LOGINS_PER_REMINDER = 1_000;

/** The players with a stream on this gateway. It keeps them online, and ends each stream with its login. */
@Injectable()
export class Subscribers implements OnModuleDestroy {
  private readonly byPlayer = new Map<string, Subscriber[]>();
  private readonly stopping = new AbortController();

  constructor(
    { clock, settings }: Runtime,
    tails: LogTails,
    private readonly services: Services,
    private readonly reports: StreamReports,
  ) {
    // A ban, a deletion and a new password each log the logins out one by one.
    tails.listen('accounts', ['PlayerLoggedOut'], (events) => {
      for (const { data } of events) endLogins(this.of(data.playerId), [data.loginId]);
    });
    const pauseMs = (settings.DUELOG_PRESENCE_SECONDS * 1_000) / REMINDERS_PER_PRESENCE;
    void repeat(clock, Math.min(pauseMs, LONGEST_REMINDER_PAUSE_MS), this.stopping.signal, () =>
      this.keepPresent(),
    );
  }

  get isEmpty(): boolean {
    return this.byPlayer.size === 0;
  }

  of(playerId: string | null): readonly Subscriber[] {
    return (playerId !== null && this.byPlayer.get(playerId)) || [];
  }

  includeAny(playerIds: readonly (string | null)[]): boolean {
    return playerIds.some((playerId) => this.of(playerId).length > 0);
  }

  add(caller: PlayerCaller, language: Language, open: () => Stream): Subscriber {
    const { playerId } = caller;
    if (this.of(playerId).length >= MAX_STREAMS_PER_PLAYER)
      throw new Problem(
        'rate_limited',
        `A player holds at most ${MAX_STREAMS_PER_PLAYER} streams. Close one.`,
      );
    const stream = open();
    const subscriber = new Subscriber(stream, caller, language);
    this.byPlayer.set(playerId, [...this.of(playerId), subscriber]);
    this.reports.opened(playerId);
    stream.onClose(() => {
      const others = this.of(playerId).filter((other) => other !== subscriber);
      if (others.length > 0) {
        this.byPlayer.set(playerId, others);
      } else {
        this.byPlayer.delete(playerId);
        this.reports.closedLast(playerId);
      }
    });
    return subscriber;
  }

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  private async keepPresent(): Promise<void> {
    const all = [...this.byPlayer.values()].flat();
    while (all.length > 0) {
      const some = all.splice(0, LOGINS_PER_REMINDER);
      const logins = some.map(({ caller: { playerId, loginId } }) => ({ playerId, loginId }));
      const answer = await this.services.call(accountsCalls.keepPresent, { logins });
      if (!isRefusal(answer)) endLogins(some, answer.value);
    }
  }
}

function endLogins(subscribers: readonly Subscriber[], loginIds: string[]): void {
  for (const { caller, stream } of subscribers) if (loginIds.includes(caller.loginId)) stream.end();
}
