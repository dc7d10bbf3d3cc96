import { type BattlesEvent, isRefusal, type Refusal } from '@duelog/contracts';
import {
  confirming,
  decisionOf,
  EventStore,
  type Origin,
  type Outcome,
  type Verdict,
} from '@duelog/event-store';
import { GameFailure, Games, orFailure } from '@duelog/game-kit/installed';
import { Injectable } from '@nestjs/common';
import { drawsRewards, rewardsFor } from '../domain/battle.js';
import { aborted, ended, type Match, matchStream } from '../domain/match.js';
import type { Now } from '../domain/reports.js';
import { MatchRecords, noSuchMatch } from '../queries/match-records.js';

type Decide = (match: Match, now: Now) => Verdict<BattlesEvent> | Promise<Verdict<BattlesEvent>>;

/** Runs a decider against a match that waits for its result. */
@Injectable()
export class OpenMatches {
  constructor(
    private readonly store: EventStore<BattlesEvent>,
    private readonly records: MatchRecords,
    private readonly games: Games,
  ) {}

  change(matchId: string, origin: Origin, decide: Decide): Promise<Outcome<BattlesEvent> | Refusal> {
    return this.store.execute(origin, async ({ load, nowMs }) => {
      const match = await load(matchStream, matchId);
      if (!match) return noSuchMatch();
      const verdict = await decide(match, { nowMs, finish: (result) => ended(match.terms, result, nowMs) });
      if (isRefusal(verdict)) return verdict;
      const decision = decisionOf(verdict);
      const events = await Promise.all(decision.events.map((event) => this.withRewards(event, match)));
      if (!match.ending) return { ...decision, events };
      return confirming(match.settlement ? 'DisputeSettled' : 'MatchEnded', { ...decision, events });
    });
  }

  /**
   * Draws the rewards of an event that gives the match a result. If the game fails at that, the match is aborted.
   * A disputed one has ended already, so it is settled without them.
   */
  private async withRewards(event: BattlesEvent, { terms, attachedAt }: Match): Promise<BattlesEvent> {
    if (event.type !== 'MatchEnded' && event.type !== 'DisputeSettled') return event;
    const game = this.games.findInstalled(terms.game);
    if (event.data.result === null || !game || !drawsRewards(terms, game)) return event;
    const { loadouts = [null, null] } = await this.records.attachmentAt(attachedAt.start);
    const rewards = await orFailure(rewardsFor(terms, loadouts, game, event.data.result));
    if (!(rewards instanceof GameFailure))
      return { ...event, data: { ...event.data, rewards } } as BattlesEvent;
    return event.type === 'MatchEnded'
      ? aborted(terms, 'game_failed', Date.parse(event.data.endedAt))
      : event;
  }
}
