import type { Recorded } from '@duelog/contracts';
import { reactionTo } from '@duelog/event-store';
import { Reaction } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { Players } from '../commands/players.js';
import { changeWallet } from '../domain/wallet.js';

@Controller()
export class PrizesReaction {
  constructor(private readonly players: Players) {}

  /** The key makes a second delivery pay nothing. A deleted player and a full wallet go without. */
  @Reaction('tournaments', ['TournamentFinished'], ({ data }) => data.prizes.map(({ playerId }) => playerId))
  async pay(event: Recorded<'TournamentFinished'>) {
    const { tournamentId, prizes } = event.data;
    await Promise.all(
      prizes.map(({ playerId, cents }) =>
        this.players.change(playerId, reactionTo(event, `prize/${tournamentId}/${playerId}`), (player) =>
          changeWallet(player, { cents, reason: 'prize', tournamentId }),
        ),
      ),
    );
  }
}
