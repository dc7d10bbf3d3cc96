import { createHash } from 'node:crypto';
import {
  type Aliases,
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
import { mergedRowOf, storedIdOf } from '../domain/row-keys.js';
import { MatchRecords } from '../queries/match-records.js';
import { MergedPlayers } from '../queries/merged-players.js';

@Controller()
export class PastResultsController {
  constructor(
    private readonly store: EventStore<BattlesEvent>,
    private readonly records: MatchRecords,
    private readonly merged: MergedPlayers,
    private readonly games: Games,
    private readonly runtime: Runtime,
  ) {}

  @Answers(battlesCalls.recordResult)
  async recordResult(past: PastResult, origin: Origin) {
    const recorded = await this.record(past, await this.merged.around(past.playerIds), origin);
    return isRefusal(recorded) ? recorded : this.records.find(recorded.matchId);
  }

  @Answers(battlesCalls.recordResults)
  async recordResults(
    { results: given, dryRun, exactIds }: InputOf<typeof battlesCalls.recordResults>,
    origin: Origin,
  ) {
    const aliases = await this.merged.around(given.flatMap(({ playerIds }) => playerIds));
    const results = exactIds ? given : await this.withStoredIds(given, aliases);
    const holders = await this.store.log.holdersOf(results.map(({ externalId }) => externalKey(externalId)));
    for (const [index, past] of results.entries()) {
      if (holders[index]) continue;
      const verdict = recordResult(past, this.games.find(past.game), '', this.runtime.clock.nowMs(), aliases);
      if (isRefusal(verdict)) return atIndex(index, verdict);
    }
    // Nothing below waits before its append, so the commits take the results' order.
    const outcomes = await Promise.all(
      results.map(async (past, index) => {
        const holder = holders[index];
        if (holder) return { matchId: matchIdIn(holder.events), existed: true };
        return dryRun
          ? { matchId: null, existed: false }
          : this.record(past, aliases, { ...origin, request: undefined });
      }),
    );
    return outcomes.find(isRefusal) ?? outcomes.flatMap((outcome) => (isRefusal(outcome) ? [] : outcome));
  }

  /** An imported row's key is made of its players' ids, so an importer that knows of no merges gives it another. */
  private async withStoredIds<Past extends PastResult>(results: Past[], aliases: Aliases): Promise<Past[]> {
    const rows = results.map((past) => mergedRowOf(past, aliases));
    const counts = new Map<string, number>();
    let keys = [...new Set(rows.flatMap((row) => row?.keys ?? []))];
    for (let count = 1; keys.length > 0; count++) {
      const holders = await this.store.log.holdersOf(keys.map((key) => externalKey(`${key}/${count}`)));
      keys = keys.filter((_, index) => holders[index]);
      for (const key of keys) counts.set(key, count);
    }
    return results.map((past, index) => {
      const row = rows[index];
      return row ? { ...past, externalId: storedIdOf(row, counts) } : past;
    });
  }

  private async record(past: PastResult, aliases: Aliases, origin: Origin) {
    const { externalId, data } = past;
    const once = externalId === undefined ? undefined : externalKey(externalId);
    const outcome = await this.store.execute({ ...origin, once }, ({ nowMs }) => {
      const events = recordResult(past, this.games.find(past.game), uuid(), nowMs, aliases);
      return isRefusal(events) ? events : { events, attachment: { externalId, data } };
    });
    return isRefusal(outcome) ? outcome : { matchId: matchIdIn(outcome.events), existed: outcome.repeated };
  }
}

export function externalKey(externalId: string): string {
  return `external/${createHash('sha256').update(externalId).digest('base64url')}`;
}

export function matchIdIn(events: BattlesEvent[]): string {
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
