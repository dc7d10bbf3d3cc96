import type { EventData, MatchmakingEvent } from '@duelog/contracts';
import { closeChallenge } from './challenges.js';
import type { Seat } from './seat.js';
import { closeTicket } from './tickets.js';

/** A release frees only the match that it names, so a late one cannot unseat a player from their next. */
export function releaseSeats(seats: Seat[], matchId: string): MatchmakingEvent[] {
  const playerIds = seats.filter(({ match }) => match?.id === matchId).map(({ playerId }) => playerId);
  return playerIds.length > 0 ? [{ type: 'SeatsReleased', data: { matchId, playerIds } }] : [];
}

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

export function setDirectMatches({ playerId, directMatches }: Seat, allowed: boolean): MatchmakingEvent[] {
  return allowed === directMatches ? [] : [{ type: 'DirectMatchesSet', data: { playerId, allowed } }];
}
