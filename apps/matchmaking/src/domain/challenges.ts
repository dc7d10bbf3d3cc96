import { type MatchmakingEvent, type Refusal, refuse, selfMatch } from '@duelog/contracts';
import type { InstalledGame } from '@duelog/game-kit/installed';
import { type CooldownClock, recentDecline } from './cooldowns.js';
import type { Seat, SentChallenge } from './seat.js';
import { type Entrant, unfitness } from './start-match.js';

export const MAX_OPEN_CHALLENGES = 10;

export function challengeClosed(): Refusal {
  return refuse('challenge_closed', 'This challenge was accepted, declined or withdrawn, or has lapsed.');
}

export function openChallenges(seat: Seat, nowMs: number): SentChallenge[] {
  return seat.challenges.filter(({ expiresAt }) => Date.parse(expiresAt) > nowMs);
}

/** A second challenge to the same player and game is the first one again. Either player may be busy for now. */
export function sendChallenge(
  challenger: Entrant,
  opponent: Entrant,
  game: InstalledGame,
  challenge: { challengeId: string; expiresAt: string },
  clock: CooldownClock,
): MatchmakingEvent[] | Refusal {
  const { challengeId, expiresAt } = challenge;
  const [challengerId, opponentId] = [challenger.seat.playerId, opponent.seat.playerId];
  if (challengerId === opponentId) return selfMatch();
  const refusal =
    unfitness(challenger, game, 'You') ??
    unfitness(opponent, game, 'The opponent') ??
    recentDecline(challenger.seat.cooldowns, opponentId, clock);
  if (refusal) return refusal;
  const open = openChallenges(challenger.seat, clock.nowMs);
  if (open.some((sent) => sent.opponentId === opponentId && sent.game === game.id)) return [];
  if (open.length >= MAX_OPEN_CHALLENGES) {
    return refuse(
      'too_many_challenges',
      `You have ${MAX_OPEN_CHALLENGES} open challenges. Withdraw one first.`,
    );
  }
  return [
    { type: 'ChallengeSent', data: { challengeId, game: game.id, challengerId, opponentId, expiresAt } },
  ];
}
