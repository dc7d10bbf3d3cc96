import type { AccountsEvent, Recorded } from '@duelog/contracts';
import { reactionTo } from '@duelog/event-store';
import { GameFailure, Games, orFailure } from '@duelog/game-kit/installed';
import { Reaction } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { Players } from '../commands/players.js';
import type { Player } from '../domain/player.js';
import { payCoins, payLoot, type Winnings } from '../domain/profiles.js';

@Controller()
export class RewardsReaction {
  constructor(
    private readonly players: Players,
    private readonly games: Games,
  ) {}

  /** Pays what battles drew. The key makes a second delivery pay nothing. */
  @Reaction('battles', ['MatchEnded', 'DisputeSettled'], ({ data }) =>
    data.rewards.map(({ side }) => data.sides[side - 1]?.playerId ?? null),
  )
  async pay(event: Recorded<'MatchEnded' | 'DisputeSettled'>) {
    const { matchId, game: gameId, sides } = event.data;
    const payments = sides.map(async ({ playerId, profileId }, index) => {
      const rewards = event.data.rewards.filter(({ side }) => side === index + 1);
      if (!playerId || rewards.length === 0) return;
      const winnings = { matchId, gameId, profileId, rewards };
      await this.players.change(
        playerId,
        reactionTo(event, `reward/${matchId}/${playerId}`),
        async (player, { nowMs }) => [
          ...payCoins(player, winnings),
          ...(await this.loot(player, winnings, nowMs)),
        ],
      );
    });
    await Promise.all(payments);
  }

  /** A fault in one game must not hold up every later reward, so then only the coins are paid. */
  private async loot(player: Player, winnings: Winnings, nowMs: number): Promise<AccountsEvent[]> {
    const game = this.games.profileGameOf(winnings.gameId);
    const events = game ? await orFailure(payLoot(player, game, winnings, nowMs)) : [];
    return events instanceof GameFailure ? [] : events;
  }
}
