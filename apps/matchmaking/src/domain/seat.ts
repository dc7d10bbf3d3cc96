import {
  type Commit,
  type EventData,
  kindOf,
  type MatchKind,
  type MatchmakingEvent,
  type Ticket,
} from '@duelog/contracts';
import type { Stream } from '@duelog/event-store';
import { type Cooldown, withCooldown } from './cooldowns.js';

export type HeldTicket = Omit<Ticket, 'pool' | 'group'> &
  Pick<EventData<'TicketOpened'>, 'pool' | 'group'> & {
    rating: number;
    accountsPosition: number;
    /** It gave way to the seat's match, which its player did not ask for, and may come back after it. */
    displaced: boolean;
  };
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
  /** The invitations that they have made and that are not known to be over, oldest first. */
  invitations: { id: string; expiresAt: string }[];
  /** The online tournaments that the seat is kept for. */
  keptFor: string[];
  cooldowns: Cooldown[];
  /** In each hosted game: how many more matches against players they began as side 1 than as side 2. */
  leads: { game: string; count: number }[];
  directMatches: boolean;
  /** Banned or deleted, as of `barPosition` in accounts' log. */
  barred: boolean;
  barPosition: number;
  /** A guest who plays unranked, as of `casualPosition` in that log. */
  casual: boolean;
  casualPosition: number;
}

export const seatStream: Stream<Seat, MatchmakingEvent> = {
  name: 'seat',
  shape: 6,
  idsOf({ type, data }) {
    if (type === 'MatchStarted') return data.sides.flatMap(({ playerId }) => playerId ?? []);
    if (type === 'SeatsReleased') return data.playerIds;
    if (type === 'PairingDelayed' || type === 'PairingResumed' || type === 'PairingMissed') return [];
    // So that of two who ask for a rematch at once, one sees the other's challenge.
    if (type === 'ChallengeSent' && data.rematch) return [data.challengerId, data.opponentId];
    return [type === 'ChallengeSent' || type === 'ChallengeClosed' ? data.challengerId : data.playerId];
  },
  initial: (playerId) => ({
    playerId,
    match: null,
    ticket: null,
    challenges: [],
    invitations: [],
    keptFor: [],
    cooldowns: [],
    leads: [],
    directMatches: true,
    barred: false,
    barPosition: 0,
    casual: false,
    casualPosition: 0,
  }),
  evolve,
};

function evolve(seat: Seat, { type, data }: MatchmakingEvent, { at }: Pick<Commit, 'at'>): Seat {
  switch (type) {
    case 'MatchStarted':
      return { ...seat, match: { id: data.matchId, kind: kindOf(data).name }, leads: leadsAfter(seat, data) };
    case 'SeatsReleased':
      return {
        ...seat,
        match: null,
        ticket: seat.ticket && { ...seat.ticket, displaced: false },
        cooldowns: cooldownsAfterMatch(seat, data, Date.parse(at)),
      };
    case 'SeatBarred':
    case 'SeatUnbarred':
      return { ...seat, barred: type === 'SeatBarred', barPosition: data.accountsPosition };
    case 'SeatCasualSet':
      return { ...seat, casual: data.casual, casualPosition: data.accountsPosition };
    case 'TicketOpened': {
      const { ticketId: id, game, pool, group, rating, expiresAt, accountsPosition, createdAt = at } = data;
      return {
        ...seat,
        ticket: {
          id,
          game,
          ...(pool && { pool }),
          ...(group && { group }),
          status: 'waiting',
          matchId: null,
          createdAt,
          expiresAt,
          rating,
          accountsPosition,
          displaced: false,
        },
      };
    }
    case 'TicketClosed': {
      const { status, matchId, displaced = false } = data;
      return { ...seat, ticket: seat.ticket && { ...seat.ticket, status, matchId, displaced } };
    }
    case 'ChallengeSent':
      if (data.challengerId !== seat.playerId) return seat;
      return { ...seat, challenges: [...seat.challenges, { ...data, createdAt: at }] };
    case 'ChallengeClosed':
      return {
        ...seat,
        challenges: seat.challenges.filter(({ challengeId }) => challengeId !== data.challengeId),
        cooldowns:
          data.status === 'declined'
            ? withCooldown(seat.cooldowns, {
                playerId: data.opponentId,
                cause: 'declined',
                sinceMs: Date.parse(at),
              })
            : seat.cooldowns,
      };
    case 'InvitationMade': {
      const open = seat.invitations.filter(({ expiresAt }) => expiresAt > at);
      return { ...seat, invitations: [...open, { id: data.invitationId, expiresAt: data.expiresAt }] };
    }
    case 'InvitationClosed':
      return { ...seat, invitations: seat.invitations.filter(({ id }) => id !== data.invitationId) };
    case 'DirectMatchesSet':
      return { ...seat, directMatches: data.allowed };
    case 'SeatKept':
      return { ...seat, keptFor: [...seat.keptFor, data.tournamentId] };
    case 'SeatLetGo':
      return { ...seat, keptFor: seat.keptFor.filter((id) => id !== data.tournamentId) };
    case 'PairingDelayed':
    case 'PairingResumed':
    case 'PairingMissed':
      return seat;
  }
}

function leadsAfter({ playerId, leads }: Seat, started: EventData<'MatchStarted'>): Seat['leads'] {
  const { game, sides } = started;
  if (!kindOf(started).hasTable || sides[1].playerId === null) return leads;
  const count =
    (leads.find((lead) => lead.game === game)?.count ?? 0) + (sides[0].playerId === playerId ? 1 : -1);
  return [...leads.filter((lead) => lead.game !== game), { game, count }];
}

function cooldownsAfterMatch(seat: Seat, release: EventData<'SeatsReleased'>, sinceMs: number): Cooldown[] {
  const playerId = release.playerIds.find((id) => id !== seat.playerId);
  const cause = release.disputed ? 'disputed' : release.declinedBy === playerId && 'declined';
  return playerId && cause ? withCooldown(seat.cooldowns, { playerId, cause, sinceMs }) : seat.cooldowns;
}

export function shownTicket({ ticket }: Seat): Ticket | null {
  if (!ticket) return null;
  const { rating, accountsPosition, displaced, pool = null, group = null, ...shown } = ticket;
  return { ...shown, pool, group };
}

/** Whatever would close a waiting ticket also keeps a displaced one from coming back. */
export function closeTicket(
  { playerId, ticket }: Seat,
  status: EventData<'TicketClosed'>['status'],
  matchId: string | null = null,
): MatchmakingEvent[] {
  if (ticket?.status !== 'waiting' && !ticket?.displaced) return [];
  return [
    { type: 'TicketClosed', data: { ticketId: ticket.id, playerId, game: ticket.game, status, matchId } },
  ];
}

export function displaceTicket({ playerId, ticket }: Seat): MatchmakingEvent[] {
  if (ticket?.status !== 'waiting') return [];
  const { id: ticketId, game } = ticket;
  return [
    {
      type: 'TicketClosed',
      data: { ticketId, playerId, game, status: 'expired', matchId: null, displaced: true },
    },
  ];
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
