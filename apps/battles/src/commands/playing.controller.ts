import { battlesCalls, type BattlesEvent, isRefusal, type Result } from '@duelog/contracts';
import { Views } from '@duelog/event-log';
import { EventStore, type Origin, timer, type Verdict } from '@duelog/event-store';
import { GameRegistry } from '@duelog/game-kit';
import { Answers, Chores, type InputOf, Runtime } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { rewardsFor } from '../domain/battle.js';
import { aborted, ended } from '../domain/endings.js';
import { type Match, matchStream } from '../domain/match.js';
import {
  abortMatch,
  annotate,
  enforceDeadline,
  type Now,
  playerReport,
  refereeResult,
} from '../domain/reports.js';
import { MatchRecords, noSuchMatch } from '../queries/match-records.js';
import { matchesView } from '../views/matches.view.js';

const DEADLINE_SWEEP_MS = 500;
const DEADLINES_PER_SWEEP = 1_000;

/** What can happen to a match while it waits for its result. */
@Controller()
export class PlayingController {
  constructor(
    private readonly store: EventStore<BattlesEvent>,
    private readonly views: Views,
    private readonly records: MatchRecords,
    private readonly games: GameRegistry,
    private readonly runtime: Runtime,
    chores: Chores,
  ) {
    // Deadlines are in the log, not in timers, so they survive a restart.
    chores.every('deadlines', DEADLINE_SWEEP_MS, (nowMs) => this.endOverdue(nowMs));
  }

  @Answers(battlesCalls.report)
  report({ matchId, playerId, result, data }: InputOf<typeof battlesCalls.report>, origin: Origin) {
    return this.change(matchId, origin, async (match, now) => {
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
  }

  @Answers(battlesCalls.abort)
  abort({ matchId, playerId }: InputOf<typeof battlesCalls.abort>, origin: Origin) {
    return this.change(matchId, origin, (match, { nowMs }) => abortMatch(match, playerId, nowMs));
  }

  @Answers(battlesCalls.annotate)
  annotate({ matchId, ...attachment }: InputOf<typeof battlesCalls.annotate>, origin: Origin) {
    const fields = (['data', 'privateData'] as const).filter((field) => attachment[field] !== undefined);
    return this.change(matchId, origin, (match) => {
      const events = annotate(match, fields);
      return isRefusal(events) ? events : { events, attachment };
    });
  }

  private async endOverdue(nowMs: number): Promise<void> {
    const overdue = await this.views
      .collection(matchesView)
      .find(
        { dueAt: { $lte: new Date(nowMs).toISOString() } },
        { projection: { _id: 1 }, limit: DEADLINES_PER_SWEEP },
      )
      .toArray();
    await Promise.all(overdue.map(({ _id }) => this.change(_id, timer('deadlines'), enforceDeadline)));
  }

  private async change(
    matchId: string,
    origin: Origin,
    decide: (match: Match, now: Now) => Verdict<BattlesEvent> | Promise<Verdict<BattlesEvent>>,
  ) {
    const outcome = await this.store.execute(origin, async ({ load, nowMs }) => {
      const match = await load(matchStream, matchId);
      return match ? decide(match, { nowMs, finish: await this.finisher(match, nowMs) }) : noSuchMatch();
    });
    return isRefusal(outcome) ? outcome : this.records.find(matchId, outcome.position);
  }

  private async finisher({ terms, attachedAt }: Match, nowMs: number): Promise<Now['finish']> {
    const game = this.games.findInstalled(terms.game);
    const { loadouts = [null, null] } = await this.records.attachmentAt(attachedAt.start);
    return (result: Result) => {
      try {
        return ended(terms, result, nowMs, { rewards: rewardsFor(terms, loadouts, game, result) });
      } catch (err) {
        this.runtime.logger.error(
          { game: terms.game, matchId: terms.matchId, err },
          'The game failed to draw rewards',
        );
        return aborted(terms, 'game_failed', nowMs);
      }
    };
  }
}
