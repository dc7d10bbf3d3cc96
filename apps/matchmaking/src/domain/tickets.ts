import { type MatchmakingEvent, type Refusal, refuse } from '@duelog/contracts';
import type { InstalledGame } from '@duelog/game-kit/installed';
import { closeTicket, type Seat } from './seat.js';
import { busyness, type Entrant, unfitness } from './start-match.js';

export function holdsTicket(seat: Seat, ticketId: string): boolean {
  return seat.ticket?.id === ticketId && seat.ticket.status === 'waiting';
}

/** A waiting ticket for the same game keeps its place. One for another game gives way. */
export function openTicket(
  entrant: Entrant,
  game: InstalledGame,
  ticket: { ticketId: string; rating: number; expiresAt: string },
): MatchmakingEvent[] | Refusal {
  const { seat, accountsPosition } = entrant;
  if (seat.ticket?.status === 'waiting' && seat.ticket.game === game.id) return [];
  const refusal = unfitness(entrant, game, 'You') ?? busyness(entrant, 'You');
  if (refusal) return refusal;
  return [
    ...closeTicket(seat, 'cancelled'),
    { type: 'TicketOpened', data: { ...ticket, playerId: seat.playerId, game: game.id, accountsPosition } },
  ];
}

export function cancelTicket(seat: Seat): MatchmakingEvent[] | Refusal {
  if (seat.ticket?.status === 'matched') {
    return refuse('ticket_matched', `Too late: the ticket was matched. Its match is ${seat.ticket.matchId}.`);
  }
  return closeTicket(seat, 'cancelled');
}

/** A logout that the ticket was opened after does not touch it, however late we hear of it. */
export function lapseTicketOffline(seat: Seat, offlinePosition: number): MatchmakingEvent[] {
  return seat.ticket && seat.ticket.accountsPosition < offlinePosition ? closeTicket(seat, 'expired') : [];
}
