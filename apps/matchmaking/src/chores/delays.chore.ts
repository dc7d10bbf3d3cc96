import { Views } from '@duelog/event-log';
import { timer } from '@duelog/event-store';
import { Chores, Rest } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { TournamentGames } from '../commands/tournament-games.js';
import { delaysView } from '../views/delays.view.js';

const SWEEP_MS = 500;
/** Those whose grace ends first. */
const DELAYS_PER_SWEEP = 2_000;

/** Tries each delayed game of a tournament again, until it starts or its grace is over. */
@Injectable()
export class DelaysChore {
  constructor(
    private readonly views: Views,
    private readonly games: TournamentGames,
    chores: Chores,
  ) {
    chores.every('delays', SWEEP_MS, () => this.retryAll());
  }

  private async retryAll(): Promise<Rest | void> {
    const delays = await this.views
      .collection(delaysView)
      .find({}, { sort: { until: 1 }, limit: DELAYS_PER_SWEEP })
      .toArray();
    if (delays.length === 0) return new Rest();
    await Promise.all(delays.map((delay) => this.games.retry(delay, timer('delays'))));
  }
}
