import {
  type Commit,
  type EventData,
  kindOf,
  type MatchKind,
  type MatchmakingEvent,
  type Ticket,
} from '@duelog/contracts';
import type { Stream } from '@duelog/event-store';

export type HeldTicket = Ticket & { rating: number; accountsPosition: number };
export type SentChallenge = EventData<'ChallengeSent'> & { createdAt: string };

/**
 * All that matchmaking decides about one player. Starting a match, and closing a ticket or a challenge, each
 * take the seat's next version, so no two of them can both win.
 */
export interface Seat {
  playerId: string;
  match: { id: string; kind: MatchKind['name'] } | null;
  /** The latest ticket, whatever became of it. */
  ticket: HeldTicket | null;
  /** The open challenges that this player has sent. */
  challenges: SentChallenge[];
  directMatches: boolean;
  /** Banned or deleted, as of `barPosition` in accounts' log. */
  barred: boolean;
  barPosition: number;
}

export const seatStream: Stream<Seat, MatchmakingEvent> = {
  name: 'seat',
  shape: 2,
  idsOf({ type, data }) {
    if (type === 'MatchStarted') return data.sides.flatMap(({ playerId }) => playerId ?? []);
    if (type === 'SeatsReleased') return data.playerIds;
    return [type === 'ChallengeSent' || type === 'ChallengeClosed' ? data.challengerId : data.playerId];
  },
  initial: (playerId) => ({
    playerId,
    match: null,
    ticket: null,
    challenges: [],
    directMatches: true,
    barred: false,
    barPosition: 0,
  }),
  evolve,
};

function evolve(seat: Seat, { type, data }: MatchmakingEvent, { at }: Pick<Commit, 'at'>): Seat {
  switch (type) {
    case 'MatchStarted':
      return { ...seat, match: { id: data.matchId, kind: kindOf(data).name } };
    case 'SeatsReleased':
      return { ...seat, match: null };
    case 'SeatBarred':
    case 'SeatUnbarred':
      return { ...seat, barred: type === 'SeatBarred', barPosition: data.accountsPosition };
    case 'TicketOpened': {
      const { ticketId: id, game, rating, expiresAt, accountsPosition } = data;
      return {
        ...seat,
        ticket: {
          id,
          game,
          status: 'waiting',
          matchId: null,
          createdAt: at,
          expiresAt,
          rating,
          accountsPosition,
        },
      };
    }
    case 'TicketClosed':
      return {
        ...seat,
        ticket: seat.ticket && { ...seat.ticket, status: data.status, matchId: data.matchId },
      };
    case 'ChallengeSent':
      return { ...seat, challenges: [...seat.challenges, { ...data, createdAt: at }] };
    case 'ChallengeClosed':
      return {
        ...seat,
        challenges: seat.challenges.filter(({ challengeId }) => challengeId !== data.challengeId),
      };
    case 'DirectMatchesSet':
      return { ...seat, directMatches: data.allowed };
  }
}

export function shownTicket({ ticket }: Seat): Ticket | null {
  if (!ticket) return null;
  const { rating, accountsPosition, ...shown } = ticket;
  return shown;
}

export function closeTicket(
  { playerId, ticket }: Seat,
  status: EventData<'TicketClosed'>['status'],
  matchId: string | null = null,
): MatchmakingEvent[] {
  if (ticket?.status !== 'waiting') return [];
  return [
    { type: 'TicketClosed', data: { ticketId: ticket.id, playerId, game: ticket.game, status, matchId } },
  ];
}

/** A release frees only the match that it names, so a late one cannot unseat a player from their next. */
export function releaseSeats(seats: Seat[], matchId: string): MatchmakingEvent[] {
  const playerIds = seats.filter(({ match }) => match?.id === matchId).map(({ playerId }) => playerId);
  return playerIds.length > 0 ? [{ type: 'SeatsReleased', data: { matchId, playerIds } }] : [];
}

export function setDirectMatches({ playerId, directMatches }: Seat, allowed: boolean): MatchmakingEvent[] {
  return allowed === directMatches ? [] : [{ type: 'DirectMatchesSet', data: { playerId, allowed } }];
}

/** `seat` is the challenger's. Closing a challenge that is no longer open changes nothing. */
export function closeChallenge(
  seat: Seat,
  challengeId: string,
  status: EventData<'ChallengeClosed'>['status'],
  matchId: string | null = null,
): MatchmakingEvent[] {
  return seat.challenges
    .filter((sent) => sent.challengeId === challengeId)
    .map(({ game, challengerId, opponentId }) => ({
      type: 'ChallengeClosed',
      data: { challengeId, game, challengerId, opponentId, status, matchId },
    }));
}
