import { kindOfGame, MATCH_KINDS, type Refusal, refuse } from '@duelog/contracts';
import type { Game } from '@duelog/game-kit';
import type { Seat } from './seat.js';

/** A player who might enter a match of one game: their seat, and what accounts has told us of them. */
export interface Entrant {
  seat: Seat;
  online: boolean;
  kit: { profileId: string; loadout: unknown; level: number } | null;
  /** The last position of accounts' log that `online` and `kit` reflect. */
  accountsPosition: number;
}

/** How a refusal speaks of an entrant. */
export type Role = 'You' | 'The opponent' | 'Player 1' | 'Player 2';

/** Why this player cannot take part in this game, even once their current match is over. */
export function unfitness({ seat, online, kit }: Entrant, game: Game, role: Role): Refusal | undefined {
  const [is, has] = role === 'You' ? ['are', 'have'] : ['is', 'has'];
  if (seat.barred) return refuse('player_offline', `${role} ${is} banned or deleted, and cannot play.`);

  if (!online && kindOfGame(game).needsPresence)
    return refuse('player_offline', `${role} ${is} offline. Both players must be logged in.`);
  if (game.profile && !kit) {
    return refuse(
      'no_loadout',
      `${role} ${has} nothing to play ${game.name} with. GET /api/games/${game.id} lists its actions.`,
    );
  }
  return undefined;
}

/** A match that holds no seat gives it back in a moment, so its refusal is worth waiting out. */
export type Busy = Refusal & { briefly: boolean };

export function busyness({ seat }: Entrant, role: Role): Busy | undefined {
  if (!seat.match) return undefined;
  const detail = `${role} ${role === 'You' ? 'are' : 'is'} in another match. Try again once it has ended.`;
  return { ...refuse('player_busy', detail), briefly: !isHeld(seat) };
}

export function isOpenToStrangers(entrant: Entrant, game: Game): boolean {
  return entrant.seat.directMatches && !isHeld(entrant.seat) && !unfitness(entrant, game, 'The opponent');
}

function isHeld({ match }: Seat): boolean {
  return match !== null && MATCH_KINDS[match.kind].holdsSeat;
}
