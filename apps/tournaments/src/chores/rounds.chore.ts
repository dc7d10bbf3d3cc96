import { Views } from '@duelog/event-log';
import { timer } from '@duelog/event-store';
import { Chores, Rest } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import pLimit from 'p-limit';
import { Tournaments } from '../commands/tournaments.js';
import { enforceDecideBy } from '../domain/games.js';
import { runItself } from '../domain/rounds.js';
import { Pairer } from '../pairer.js';
import { tournamentsView } from '../views/tournaments.view.js';

const SWEEP_MS = 500;
const MAX_CONCURRENT_TOURNAMENTS = 100;

/** Moves the online tournaments on. What is due follows from each one's stream, so a restart loses nothing. */
@Injectable()
export class RoundsChore {
  private readonly limit = pLimit(MAX_CONCURRENT_TOURNAMENTS);

  constructor(
    private readonly views: Views,
    private readonly tournaments: Tournaments,
    private readonly pairer: Pairer,
    chores: Chores,
  ) {
    chores.every('rounds', SWEEP_MS, (nowMs) => this.sweep(nowMs));
  }

  private async sweep(nowMs: number): Promise<Rest | void> {
    const isDue = [
      { play: 'online' as const, status: 'running' as const },
      { play: 'online' as const, status: 'open' as const, startsAt: { $lte: new Date(nowMs).toISOString() } },
    ];
    const rows = await this.views
      .collection(tournamentsView)
      .find({ $or: isDue }, { projection: { _id: 1 } })
      .toArray();
    if (rows.length === 0) return new Rest(await this.nextStartMs());
    await this.limit.map(rows, ({ _id }) =>
      this.tournaments.change(_id, timer('rounds'), (tournament, nowMs) => {
        const overdue = enforceDecideBy(tournament, nowMs);
        return overdue.length > 0 ? overdue : runItself(tournament, nowMs, this.pairer.pairSwiss);
      }),
    );
  }

  private async nextStartMs(): Promise<number> {
    const next = await this.views
      .collection(tournamentsView)
      .findOne({ play: 'online', status: 'open', startsAt: { $gt: '' } }, { sort: { startsAt: 1 } });
    return next ? Date.parse(next.startsAt!) : Infinity;
  }
}
