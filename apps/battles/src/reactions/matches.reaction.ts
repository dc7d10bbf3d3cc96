import { type AbortReason, type BattlesEvent, kindOf, type Recorded } from '@duelog/contracts';
import { EventStore, reactionTo } from '@duelog/event-store';
import { Games } from '@duelog/game-kit/installed';
import { Reaction } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { beginMatch } from '../domain/battle.js';
import { aborted, matchStream } from '../domain/match.js';
import { TableOpenings } from '../tables/table-openings.js';
import { Tables } from '../tables/tables.js';

@Controller()
export class MatchesReaction {
  constructor(
    private readonly store: EventStore<BattlesEvent>,
    private readonly games: Games,
    private readonly openings: TableOpenings,
    private readonly tables: Tables,
  ) {}

  /** A second delivery finds the match's stream begun, and does nothing. */
  @Reaction('matchmaking', ['MatchStarted'], ({ data }) => [data.matchId])
  async begin(event: Recorded<'MatchStarted'>) {
    const game = this.games.findInstalled(event.data.game);
    if (kindOf(event.data).hasTable) return this.openings.open(event, game);
    await this.store.execute(reactionTo(event), async ({ load, nowMs }) => {
      if (await load(matchStream, event.data.matchId, { probablyNew: true })) return [];
      return beginMatch(event.data, game, nowMs);
    });
  }

  @Reaction('matchmaking', ['SeatBarred'], ({ data }) => [data.matchId])
  async abortForBar(event: Recorded<'SeatBarred'>) {
    await this.abort(event, event.data.matchId, event.data.reason);
  }

  @Reaction('tournaments', ['GameCalledOff'], ({ data }) => [data.matchId])
  async abortForTournament(event: Recorded<'GameCalledOff'>) {
    await this.abort(event, event.data.matchId, 'referee');
  }

  private async abort(event: Recorded, matchId: string | null, reason: AbortReason) {
    if (!matchId) return;
    const { state: found } = await this.store.load(matchStream, matchId);
    if (found && kindOf(found.terms).hasTable)
      return void (await this.tables.abort(matchId, reason, reactionTo(event)));
    await this.store.execute(reactionTo(event), async ({ load, nowMs }) => {
      const match = await load(matchStream, matchId);
      return match && !match.ending ? [aborted(match.terms, reason, nowMs)] : [];
    });
  }
}
