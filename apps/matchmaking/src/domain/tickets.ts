import {
  type AbortReason,
  type EventData,
  isRefusal,
  type MatchmakingEvent,
  type Refusal,
  refuse,
} from '@duelog/contracts';
import type { InstalledGame } from '@duelog/game-kit/installed';
import { type CooldownClock, runningCooldowns } from './cooldowns.js';
import { poolOf } from './pools.js';
import { closeTicket, type Seat } from './seat.js';
import { busyness, type Entrant, unfitness } from './start-match.js';

export interface TicketClock extends CooldownClock {
  /** How long a ticket waits. */
  ticketMs: number;
}

export function holdsTicket(seat: Seat, ticketId: string): boolean {
  return seat.ticket?.id === ticketId && seat.ticket.status === 'waiting';
}

/** A waiting ticket for the same game, pool and group keeps its place. Any other gives way. */
export function openTicket(
  entrant: Entrant,
  game: InstalledGame,
  { pool: poolId, group, ...ticket }: { ticketId: string; rating: number; pool?: string; group?: string },
  clock: TicketClock,
): MatchmakingEvent[] | Refusal {
  const { seat, accountsPosition } = entrant;
  const pool = poolOf(game, poolId);
  if (isRefusal(pool)) return pool;
  const held = seat.ticket?.status === 'waiting' ? seat.ticket : undefined;
  if (held?.game === game.id && held.pool === pool.id && held.group === group) return [];
  const refusal = unfitness(entrant, game, 'You') ?? busyness(entrant, 'You');
  if (refusal) return refusal;
  const expiresAt = newExpiry(clock);
  return [
    ...closeTicket(seat, 'cancelled'),
    opened(seat, { ...ticket, game: game.id, pool: pool.id, group, expiresAt, accountsPosition }, clock),
  ];
}

/**
 * Gives a displaced ticket its place back, if the match came to nothing without its player's taking part. One whose
 * time has run out meanwhile comes back only after a decline, which shows that its player is still there.
 */
export function returnTicket(
  seat: Seat,
  abortReason: AbortReason | null,
  clock: TicketClock,
): MatchmakingEvent[] {
  if (!seat.ticket?.displaced || abortReason === null || abortReason === 'disputed') return [];
  const { id: ticketId, game, pool, group, rating, accountsPosition, createdAt } = seat.ticket;
  const isInTime = Date.parse(seat.ticket.expiresAt) > clock.nowMs;
  if (!isInTime && abortReason !== 'declined') return [];
  const expiresAt = isInTime ? seat.ticket.expiresAt : newExpiry(clock);
  return [
    opened(seat, { ticketId, game, pool, group, rating, expiresAt, accountsPosition, createdAt }, clock),
  ];
}

function newExpiry({ nowMs, ticketMs }: TicketClock): string {
  return new Date(nowMs + ticketMs).toISOString();
}

/** Nobody holds a ticket while they play, so no dispute can begin while this one waits. */
function opened(
  seat: Seat,
  ticket: Omit<EventData<'TicketOpened'>, 'playerId' | 'avoids'>,
  clock: CooldownClock,
): MatchmakingEvent {
  const avoids = runningCooldowns(seat.cooldowns, clock)
    .filter(({ cause }) => cause === 'disputed')
    .map(({ playerId, untilMs }) => ({ playerId, until: new Date(untilMs).toISOString() }));
  return {
    type: 'TicketOpened',
    data: { ...ticket, playerId: seat.playerId, ...(avoids.length > 0 && { avoids }) },
  };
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
