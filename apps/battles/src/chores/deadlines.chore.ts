import { Views } from '@duelog/event-log';
import { timer } from '@duelog/event-store';
import { Chores, Rest } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { OpenMatches } from '../commands/open-matches.js';
import { enforceDeadline } from '../domain/reports.js';
import { matchesView } from '../views/matches.view.js';

const SWEEP_MS = 500;
const DEADLINES_PER_SWEEP = 1_000;

/** Ends the matches whose time is up. Deadlines are in the log, not in timers, so they survive a restart. */
@Injectable()
export class DeadlinesChore {
  constructor(
    private readonly views: Views,
    private readonly matches: OpenMatches,
    chores: Chores,
  ) {
    chores.every('deadlines', SWEEP_MS, (nowMs) => this.endOverdue(nowMs));
  }

  private async endOverdue(nowMs: number): Promise<Rest | void> {
    const matches = this.views.collection(matchesView);
    const next = await matches.findOne({ dueAt: { $gt: '' } }, { sort: { dueAt: 1 } });
    const dueAtMs = next ? Date.parse(next.dueAt!) : Infinity;
    if (dueAtMs > nowMs) return new Rest(dueAtMs);

    const overdue = await matches
      .find(
        { dueAt: { $lte: new Date(nowMs).toISOString() } },
        { projection: { _id: 1 }, limit: DEADLINES_PER_SWEEP },
      )
      .toArray();
    await Promise.all(
      overdue.map(({ _id }) => this.matches.change(_id, timer('deadlines'), enforceDeadline)),
    );
  }
}
