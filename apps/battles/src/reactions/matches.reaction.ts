import type { BattlesEvent, Recorded } from '@duelog/contracts';
import { EventStore, reactionTo } from '@duelog/event-store';
import { Games } from '@duelog/game-kit/installed';
import { Reaction } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { beginMatch } from '../domain/battle.js';
import { aborted, matchStream } from '../domain/match.js';

@Controller()
export class MatchesReaction {
  constructor(
    private readonly store: EventStore<BattlesEvent>,
    private readonly games: Games,
  ) {}

  /** A second delivery finds the match's stream begun, and does nothing. */
  @Reaction('matchmaking', ['MatchStarted'], ({ data }) => [data.matchId])
  async begin(event: Recorded<'MatchStarted'>) {
    const { matchId, game } = event.data;
    await this.store.execute(reactionTo(event), async ({ load, nowMs }) => {
      if (await load(matchStream, matchId, { probablyNew: true })) return [];
      return beginMatch(event.data, this.games.findInstalled(game), nowMs);
    });
  }

  @Reaction('matchmaking', ['SeatBarred'], ({ data }) => [data.matchId])
  async abortForBar(event: Recorded<'SeatBarred'>) {
    const { matchId, reason } = event.data;
    if (!matchId) return;
    await this.store.execute(reactionTo(event), async ({ load, nowMs }) => {
      const match = await load(matchStream, matchId);
      return match && !match.ending ? [aborted(match.terms, reason, nowMs)] : [];
    });
  }
}
