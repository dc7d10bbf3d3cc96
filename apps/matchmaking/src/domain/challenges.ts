import {
  type EventData,
  isRefusal,
  type MatchmakingEvent,
  type Pair,
  type Refusal,
  refuse,
  selfMatch,
} from '@duelog/contracts';
import type { InstalledGame } from '@duelog/game-kit/installed';
import { type CooldownClock, recentDecline } from './cooldowns.js';
import { poolOf } from './pools.js';
import type { Seat, SentChallenge } from './seat.js';
import { busyness, type Entrant, unfitness } from './start-match.js';

export const MAX_OPEN_CHALLENGES = 10;

export function challengeClosed(): Refusal {
  return refuse('challenge_closed', 'This challenge was accepted, declined or withdrawn, or has lapsed.');
}

export function openChallenges(seat: Seat, nowMs: number): SentChallenge[] {
  return seat.challenges.filter(({ expiresAt }) => Date.parse(expiresAt) > nowMs);
}

type Offer = Pick<EventData<'ChallengeSent'>, 'opponentId' | 'game' | 'pool' | 'rematch'>;

export function findChallenge(
  challenges: SentChallenge[],
  { opponentId, game, pool, rematch }: Offer,
): SentChallenge | undefined {
  return challenges.findLast(
    (sent) =>
      sent.opponentId === opponentId &&
      sent.game === game &&
      sent.pool === pool &&
      sent.rematch?.matchId === rematch?.matchId,
  );
}

export function sidesOf({ rematch }: SentChallenge, challenger: Entrant, opponent: Entrant): Pair<Entrant> {
  return rematch?.side === 2 ? [opponent, challenger] : [challenger, opponent];
}

/**
 * A second challenge on the same terms is the first one again. Either player may be busy for now, except that
 * one who asks for a rematch while playing has most likely asked twice.
 */
export function sendChallenge(
  challenger: Entrant,
  opponent: Entrant,
  game: InstalledGame,
  challenge: Pick<EventData<'ChallengeSent'>, 'challengeId' | 'expiresAt' | 'pool' | 'rematch'>,
  clock: CooldownClock,
): MatchmakingEvent[] | Refusal {
  const pool = poolOf(game, challenge.pool);
  if (isRefusal(pool)) return pool;
  const [challengerId, opponentId] = [challenger.seat.playerId, opponent.seat.playerId];
  if (challengerId === opponentId) return selfMatch();
  const refusal =
    unfitness(challenger, game, 'You') ??
    unfitness(opponent, game, 'The opponent') ??
    (challenge.rematch && busyness(challenger, 'You')) ??
    recentDecline(challenger.seat.cooldowns, opponentId, clock);
  if (refusal) return refusal;
  const open = openChallenges(challenger.seat, clock.nowMs);
  const data = { ...challenge, game: game.id, pool: pool.id, challengerId, opponentId };
  if (findChallenge(open, data)) return [];
  if (open.length >= MAX_OPEN_CHALLENGES) {
    return refuse(
      'too_many_challenges',
      `You have ${MAX_OPEN_CHALLENGES} open challenges. Withdraw one first.`,
    );
  }
  return [{ type: 'ChallengeSent', data }];
}
