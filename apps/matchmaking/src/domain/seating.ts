import type { EventData, MatchmakingEvent } from '@duelog/contracts';
import { closeInvitation } from './invitations.js';
import { closeChallenge, closeTicket, type Seat } from './seat.js';
import { returnTicket, type TicketClock } from './tickets.js';

/** A release frees only the match that it names, so a late one cannot unseat a player from their next. */
export function releaseSeats(
  seats: Seat[],
  { matchId, sides, abortReason }: Pick<EventData<'MatchEnded'>, 'matchId' | 'sides' | 'abortReason'>,
  clock: TicketClock,
): MatchmakingEvent[] {
  const seated = seats.filter(({ match }) => match?.id === matchId);
  if (seated.length === 0) return [];
  const declinedBy = abortReason === 'declined' && sides[1].playerId;
  const data = {
    matchId,
    playerIds: seated.map(({ playerId }) => playerId),
    ...(declinedBy ? { declinedBy } : {}),
    ...(abortReason === 'disputed' && { disputed: true }),
  };
  return [
    { type: 'SeatsReleased', data },
    ...seated.flatMap((seat) => returnTicket(seat, abortReason, clock)),
  ];
}

/** Nothing that a player offered before they left may start a match that they cannot abort. What came after stays. */
export function lapseOffers(seat: Seat, leftAt: string): MatchmakingEvent[] {
  const isEarlier = ({ createdAt }: { createdAt: string }) => createdAt < leftAt;
  return [
    ...(seat.ticket && isEarlier(seat.ticket) ? closeTicket(seat, 'expired') : []),
    ...seat.challenges
      .filter(isEarlier)
      .flatMap(({ challengeId }) => closeChallenge(seat, challengeId, 'expired')),
  ];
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
    ...seat.invitations.map(({ id }) => closeInvitation({ invitationId: id, playerId: seat.playerId })),
  ];
}

export function unbarSeat({ playerId, barPosition }: Seat, accountsPosition: number): MatchmakingEvent[] {
  return accountsPosition > barPosition
    ? [{ type: 'SeatUnbarred', data: { playerId, accountsPosition } }]
    : [];
}

export function setCasual(
  { playerId, casualPosition }: Seat,
  casual: boolean,
  accountsPosition: number,
): MatchmakingEvent[] {
  return accountsPosition > casualPosition
    ? [{ type: 'SeatCasualSet', data: { playerId, casual, accountsPosition } }]
    : [];
}
