import type { AccountsEvent, Recorded } from '@duelog/contracts';
import { reactionTo } from '@duelog/event-store';
import { GameRegistry } from '@duelog/game-kit';
import { Reaction, Runtime } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { Players } from '../commands/players.js';
import type { Player } from '../domain/player.js';
import { payCoins, payLoot, type Winnings } from '../domain/profiles.js';

@Controller()
export class RewardsReaction {
  constructor(
    private readonly players: Players,
    private readonly games: GameRegistry,
    private readonly runtime: Runtime,
  ) {}

  /** Pays what battles drew. The key makes a second delivery pay nothing. */
  @Reaction('battles', ['MatchEnded'], ({ data }) =>
    data.rewards.map(({ side }) => data.sides[side - 1]?.playerId ?? null),
  )
  async pay(event: Recorded<'MatchEnded'>) {
    const { matchId, game: gameId, sides } = event.data;
    const payments = sides.map(async ({ playerId, profileId }, index) => {
      const rewards = event.data.rewards.filter(({ side }) => side === index + 1);
      if (!playerId || rewards.length === 0) return;
      const winnings = { matchId, gameId, profileId, rewards };
      await this.players.change(
        playerId,
        reactionTo(event, `reward/${matchId}/${playerId}`),
        (player, { nowMs }) => [...payCoins(player, winnings), ...this.loot(player, winnings, nowMs)],
      );
    });
    await Promise.all(payments);
  }

  /** A fault in one game must not hold up every later reward. */
  private loot(player: Player, winnings: Winnings, nowMs: number): AccountsEvent[] {
    try {
      const game = this.games.findInstalled(winnings.gameId);
      return game ? payLoot(player, game, winnings, nowMs) : [];
    } catch (err) {
      const { gameId: game, matchId } = winnings;
      this.runtime.logger.error(
        { game, matchId, err },
        'The game failed to apply a reward; only its coins are paid',
      );
      return [];
    }
  }
}
