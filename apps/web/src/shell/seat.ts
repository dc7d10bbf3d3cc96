import type { Challenge, PlayerEvent, Ticket } from '@duelog/client';
import { kindOf } from '@duelog/contracts/match-kinds';

/** What the player is waiting for. */
export interface Seat {
  ticket: Ticket | null;
  challenges: Challenge[];
}

export const EMPTY_SEAT: Seat = { ticket: null, challenges: [] };

export function seatAfter(seat: Seat, { type, data }: PlayerEvent): Seat {
  const othersThan = (id: string) => seat.challenges.filter((challenge) => challenge.id !== id);
  switch (type) {
    case 'state':
      return { ticket: data.ticket?.status === 'waiting' ? data.ticket : null, challenges: data.challenges };
    case 'ticket.opened':
      return { ...seat, ticket: data };
    case 'ticket.matched':
    case 'ticket.cancelled':
    case 'ticket.expired':
      return seat.ticket?.id === data.id ? { ...seat, ticket: null } : seat;
    case 'challenge.sent':
    case 'challenge.received':
      return { ...seat, challenges: [...othersThan(data.id), data] };
    case 'challenge.closed':
      return { ...seat, challenges: othersThan(data.id) };
    default:
      return seat;
  }
}

/** The match that this event says the player was waiting for. `state` tells of one made while nobody listened. */
export function awaitedMatch(seat: Seat, { type, data }: PlayerEvent): string | null {
  if (type === 'ticket.matched' || type === 'challenge.closed') return data.matchId;
  if (type === 'match.started') return data.tournament && kindOf(data).holdsSeat ? data.id : null;
  return type === 'state' && data.ticket && data.ticket.id === seat.ticket?.id ? data.ticket.matchId : null;
}
