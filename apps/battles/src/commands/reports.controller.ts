import {
  battlesCalls,
  type BattlesEvent,
  correctionRebuildId,
  type InputOf,
  isRefusal,
  kindOf,
  type Refusal,
  refuse,
  tableCalls,
} from '@duelog/contracts';
import type { Origin, Outcome } from '@duelog/event-store';
import { Answers, Runtime } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { abortMatch, annotate, playerReport, refereeResult } from '../domain/reports.js';
import { MatchRecords } from '../queries/match-records.js';
import { EarlyEndings } from '../tables/early-endings.js';
import { OpenMatches } from './open-matches.js';

const AT_TABLE = refuse(
  'game_resolved',
  "The table gives this match's result. The referee can only abort it.",
);

/** What players and the referee say about a match while it waits for its result. */
@Controller()
export class ReportsController {
  constructor(
    private readonly matches: OpenMatches,
    private readonly records: MatchRecords,
    private readonly runtime: Runtime,
    private readonly tables: EarlyEndings,
  ) {}

  @Answers(tableCalls.resign)
  resign({ matchId, playerId }: InputOf<typeof tableCalls.resign>, origin: Origin) {
    return this.tables.resign(matchId, playerId, origin);
  }

  @Answers(battlesCalls.report)
  async report({ matchId, playerId, result, data }: InputOf<typeof battlesCalls.report>, origin: Origin) {
    const outcome = await this.matches.change(matchId, origin, async (match, now) => {
      if (kindOf(match.terms).hasTable) return AT_TABLE;
      if (playerId !== null) {
        const confirmBy = new Date(
          now.nowMs + this.runtime.settings.DUELOG_REPORT_SECONDS * 1_000,
        ).toISOString();
        return playerReport(match, playerId, result, { ...now, confirmBy });
      }
      const stored = data && (await this.records.attachmentAt(match.attachedAt.data)).data;
      const bringsData = JSON.stringify(data) !== JSON.stringify(stored);
      const events = refereeResult(match, result, now, { bringsData });
      return bringsData && !isRefusal(events) ? { events, attachment: { data } } : events;
    });
    if (outcome === AT_TABLE && playerId !== null)
      return this.tables.resign(matchId, playerId, origin, result);

    if (isRefusal(outcome)) return outcome;
    const match = await this.matchAfter(matchId, outcome);
    if (isRefusal(match) || !match.corrections[0]?.concededBy) return match;
    return { ...match, rebuildId: correctionRebuildId(outcome.position) };
  }

  @Answers(battlesCalls.abort)
  async abort({ matchId, playerId }: InputOf<typeof battlesCalls.abort>, origin: Origin) {
    const outcome = await this.matches.change(matchId, origin, (match, { nowMs }) =>
      playerId === null && kindOf(match.terms).hasTable && !match.ending
        ? AT_TABLE
        : abortMatch(match, playerId, nowMs),
    );
    if (outcome === AT_TABLE) return this.tables.abort(matchId, origin);
    return this.matchAfter(matchId, outcome);
  }

  @Answers(battlesCalls.annotate)
  async annotate({ matchId, ...attachment }: InputOf<typeof battlesCalls.annotate>, origin: Origin) {
    const fields = (['data', 'privateData'] as const).filter((field) => attachment[field] !== undefined);
    const outcome = await this.matches.change(matchId, origin, (match) => {
      const events = annotate(match, fields);
      return isRefusal(events) ? events : { events, attachment };
    });
    return this.matchAfter(matchId, outcome);
  }

  private matchAfter(matchId: string, outcome: Outcome<BattlesEvent> | Refusal) {
    return isRefusal(outcome) ? outcome : this.records.find(matchId, outcome.position);
  }
}
