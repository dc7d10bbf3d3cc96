import { createHash } from 'node:crypto';
import {
  battlesCalls,
  type BattlesEvent,
  findEvent,
  type InputOf,
  isRefusal,
  type PastResult,
  type Refusal,
} from '@duelog/contracts';
import { EventStore, type Origin } from '@duelog/event-store';
import { Games } from '@duelog/game-kit/installed';
import { Answers, Runtime } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { recordResult } from '../domain/past-results.js';
import { MatchRecords } from '../queries/match-records.js';

@Controller()
export class PastResultsController {
  constructor(
    private readonly store: EventStore<BattlesEvent>,
    private readonly records: MatchRecords,
    private readonly games: Games,
    private readonly runtime: Runtime,
  ) {}

  @Answers(battlesCalls.recordResult)
  async recordResult(past: PastResult, origin: Origin) {
    const recorded = await this.record(past, origin);
    return isRefusal(recorded) ? recorded : this.records.find(recorded.matchId);
  }

  @Answers(battlesCalls.recordResults)
  async recordResults({ results, dryRun }: InputOf<typeof battlesCalls.recordResults>, origin: Origin) {
    const holders = await this.store.log.holdersOf(results.map(({ externalId }) => externalKey(externalId)));
    for (const [index, past] of results.entries()) {
      if (holders[index]) continue;
      const verdict = recordResult(past, this.games.find(past.game), '', this.runtime.clock.nowMs());
      if (isRefusal(verdict)) return atIndex(index, verdict);
    }
    // Nothing below waits before its append, so the commits take the results' order.
    const outcomes = await Promise.all(
      results.map(async (past, index) => {
        const holder = holders[index];
        if (holder) return { matchId: matchIdIn(holder.events), existed: true };
        return dryRun
          ? { matchId: null, existed: false }
          : this.record(past, { ...origin, request: undefined });
      }),
    );
    return outcomes.find(isRefusal) ?? outcomes.flatMap((outcome) => (isRefusal(outcome) ? [] : outcome));
  }

  private async record(past: PastResult, origin: Origin) {
    const { externalId, data } = past;
    const once = externalId === undefined ? undefined : externalKey(externalId);
    const outcome = await this.store.execute({ ...origin, once }, ({ nowMs }) => {
      const events = recordResult(past, this.games.find(past.game), uuid(), nowMs);
      return isRefusal(events) ? events : { events, attachment: { externalId, data } };
    });
    return isRefusal(outcome) ? outcome : { matchId: matchIdIn(outcome.events), existed: outcome.repeated };
  }
}

function externalKey(externalId: string): string {
  return `external/${createHash('sha256').update(externalId).digest('base64url')}`;
}

function matchIdIn(events: BattlesEvent[]): string {
  return findEvent(events, 'MatchEnded')!.matchId;
}

function atIndex(index: number, { refused, detail, errors }: Refusal): Refusal {
  const place = `results.${index}`;
  return {
    refused,
    detail: `${place}: ${detail}`,
    errors: errors?.map(({ path, message }) => ({ path: `${place}.${path}`, message })),
  };
}
