import type { BattlesEvent, Refusal } from '@duelog/contracts';
import { confirming, EventStore, type Origin, type Outcome, type Verdict } from '@duelog/event-store';
import { GameRegistry, rulesOf } from '@duelog/game-kit';
import { Runtime } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { rewardsFor } from '../domain/battle.js';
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
    private readonly games: GameRegistry,
    private readonly runtime: Runtime,
  ) {}

  change(matchId: string, origin: Origin, decide: Decide): Promise<Outcome<BattlesEvent> | Refusal> {
    return this.store.execute(origin, async ({ load, nowMs }) => {
      const match = await load(matchStream, matchId);
      if (!match) return noSuchMatch();
      const verdict = await decide(match, { nowMs, finish: await this.finisher(match, nowMs) });
      return match.ending ? confirming('MatchEnded', verdict) : verdict;
    });
  }

  private async finisher({ terms, ending, attachedAt }: Match, nowMs: number): Promise<Now['finish']> {
    const game = this.games.findInstalled(terms.game);
    // Only rewards need the loadouts, and most games whose results are reported give none.
    const needsLoadouts = !ending && game && rulesOf(game, terms.rulesVersion)?.rewards !== undefined;
    const { loadouts = [null, null] } = needsLoadouts
      ? await this.records.attachmentAt(attachedAt.start)
      : {};
    return (result) => {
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
