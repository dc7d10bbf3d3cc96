import type { EventData, MatchmakingEvent } from '@duelog/contracts';
import { closeChallenge, closeTicket, type Seat } from './seat.js';

/** After this commit no match can start with the player, and it names the only one that may be running. */
export function barSeat(
  seat: Seat,
  reason: EventData<'SeatBarred'>['reason'],
  accountsPosition: number,
): MatchmakingEvent[] {
  if (accountsPosition <= seat.barPosition) return [];
  return [
    {
      type: 'SeatBarred',
      data: { playerId: seat.playerId, reason, matchId: seat.match?.id ?? null, accountsPosition },
    },
    ...closeTicket(seat, 'expired'),
    ...seat.challenges.flatMap(({ challengeId }) => closeChallenge(seat, challengeId, 'expired')),
  ];
}

export function unbarSeat({ playerId, barPosition }: Seat, accountsPosition: number): MatchmakingEvent[] {
  return accountsPosition > barPosition
    ? [{ type: 'SeatUnbarred', data: { playerId, accountsPosition } }]
    : [];
}
