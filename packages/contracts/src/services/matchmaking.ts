import { z } from 'zod';
import type { Challenge, Invitation, Ticket } from '../api/matchmaking.schema.js';
import { type AsOf, command, type Page, type PageRequest, query } from '../call.js';
import {
  challengeStatusSchema,
  matchSide,
  matchTerms,
  type Pair,
  sideSchema,
  type Side,
  ticketStatusSchema,
  tournamentGameSchema,
} from '../match-terms.js';

const id = z.string();
const time = z.iso.datetime();
const position = z.int().min(0);
const equippedSide = matchSide.extend({ loadout: z.unknown() });
const ticket = z.object({ ticketId: id, playerId: id, game: z.string() });
const invitation = z.object({ invitationId: id, playerId: id });
const challenge = z.object({ challengeId: id, game: z.string(), challengerId: id, opponentId: id });

export const matchmakingEvents = {
  MatchStarted: matchTerms.extend({
    sides: z.tuple([equippedSide, equippedSide]),
    seed: z.string(),
    seedAlgorithm: z.string(),
    expiresAt: time,
    /** Whether the match counts towards its two players' repeat limit. */
    countsAsRepeat: z.boolean(),
  }),
  SeatsReleased: z.object({
    matchId: id,
    playerIds: z.array(id),
    /** The player who declined the match, if one did. */
    declinedBy: id.optional(),
    /** True if the players' reports conflicted. */
    disputed: z.boolean().optional(),
  }),

  /** Carries a ban or a deletion into the seat's own order. Battles aborts the match that it names. */
  SeatBarred: z.object({
    playerId: id,
    reason: z.enum(['player_banned', 'player_deleted']),
    matchId: id.nullable(),
    accountsPosition: position,
  }),
  SeatUnbarred: z.object({ playerId: id, accountsPosition: position }),
  /** Carries into the seat's own order whether its player is a guest who plays unranked. */
  SeatCasualSet: z.object({ playerId: id, casual: z.boolean(), accountsPosition: position }),

  /** `accountsPosition` is how much of the player it saw: a logout from before that leaves it alone. */
  TicketOpened: ticket.extend({
    rating: z.number(),
    expiresAt: time,
    accountsPosition: position,
    /** It is paired only with a ticket of the same pool and group. */
    pool: z.string().optional(),
    group: z.string().optional(),
    /** For a displaced ticket that is given back: when it was first opened. */
    createdAt: time.optional(),
    /** The players whom the queue keeps away from this one, after a dispute. */
    avoids: z.array(z.object({ playerId: id, until: time })).optional(),
  }),
  TicketClosed: ticket.extend({
    status: ticketStatusSchema.exclude(['waiting']),
    matchId: id.nullable(),
    /** True if it gave way to a match that its player did not ask for. It can then be opened again. */
    displaced: z.boolean().optional(),
  }),

  ChallengeSent: challenge.extend({
    expiresAt: time,
    pool: z.string().optional(),
    /** `side` is the challenger's. In any other challenge, it is 1. */
    rematch: z.object({ matchId: id, side: sideSchema }).optional(),
  }),
  ChallengeClosed: challenge.extend({
    status: challengeStatusSchema.exclude(['open']),
    matchId: id.nullable(),
  }),

  /** The id is the hash of the code, which is the commit's attachment. One that lapses is never closed. */
  InvitationMade: invitation.extend({ game: z.string(), pool: z.string().optional(), expiresAt: time }),
  InvitationClosed: invitation.extend({ status: z.enum(['accepted', 'withdrawn']), matchId: id.nullable() }),

  DirectMatchesSet: z.object({ playerId: id, allowed: z.boolean() }),

  /** Until the seat is let go, only a tournament starts a match with its player. */
  SeatKept: z.object({ playerId: id, tournamentId: id }),
  SeatLetGo: z.object({ playerId: id, tournamentId: id }),
  /** A tournament's game cannot start yet, and is tried again until `until`. */
  PairingDelayed: z.object({
    tournament: tournamentGameSchema,
    game: z.string(),
    pool: z.string().nullable(),
    playerIds: z.tuple([id, id]),
    until: time,
  }),
  /** The MatchStarted of the same commit ends the delay. */
  PairingResumed: z.object({ tournament: tournamentGameSchema }),
  /** The game will never start. `absent` has each side at fault, with its refusal's code; none if it was called off. */
  PairingMissed: z.object({
    tournament: tournamentGameSchema,
    absent: z.array(z.object({ side: sideSchema, code: z.string() })),
  }),
};

export type ChallengeRecord = Omit<Challenge, 'challenger' | 'opponent'> & {
  challengerId: string;
  opponentId: string;
};

export function openChallengeRecord(
  { challengeId: id, pool, rematch, ...challenge }: z.infer<typeof matchmakingEvents.ChallengeSent>,
  createdAt: string,
): ChallengeRecord {
  return {
    id,
    ...challenge,
    pool: pool ?? null,
    rematchOf: rematch?.matchId ?? null,
    status: 'open',
    matchId: null,
    createdAt,
  };
}

export type InvitationRecord = Omit<Invitation, 'url' | 'maker'> & { makerId: string };

export interface SeatRecord {
  currentMatchId: string | null;
  directMatches: boolean;
  /** The latest ticket, whatever became of it. */
  ticket: Ticket | null;
  /** The seat's last commit. The queue starts matches unasked: wait for a MatchStarted here before naming one. */
  position: number;
}

export type Opponent = { kind: 'named'; playerId: string } | { kind: 'random' } | { kind: 'bot' };

type Started = z.infer<typeof matchmakingEvents.MatchStarted>;

interface Of {
  playerId: string;
}

/** Without a pool, it is the game's first. */
interface Choice {
  game: string;
  pool?: string;
}

export const matchmakingCalls = {
  startMatch: command<Of & Choice & { opponent: Opponent } & AsOf, Started>('matchmaking.startMatch'),
  refereeMatch: command<Choice & { playerIds: Pair<string> }, Started>('matchmaking.refereeMatch'),
  /** Keeps a waiting ticket for the same game, pool and group, and replaces any other. */
  openTicket: command<Of & Choice & { group?: string; rating: number }, Ticket>('matchmaking.openTicket'),
  cancelTicket: command<Of>('matchmaking.cancelTicket'),
  /** A rematch that the opponent has asked for too starts at once. */
  sendChallenge: command<
    Of & Choice & { opponentId: string; rematch?: { matchId: string; side: Side } },
    ChallengeRecord
  >('matchmaking.sendChallenge'),
  acceptChallenge: command<Of & { challengeId: string }, Started>('matchmaking.acceptChallenge'),
  /** The challenger withdraws it; the opponent declines it. */
  closeChallenge: command<Of & { challengeId: string }>('matchmaking.closeChallenge'),
  invite: command<Of & Choice, InvitationRecord>('matchmaking.invite'),
  acceptInvitation: command<Of & { code: string }, Started>('matchmaking.acceptInvitation'),
  withdrawInvitation: command<Of & { code: string }>('matchmaking.withdrawInvitation'),
  setDirectMatches: command<Of & { allowed: boolean }>('matchmaking.setDirectMatches'),

  /** Gives the opponent's id. */
  randomOpponent: query<Of & { game: string }, string>('matchmaking.randomOpponent'),
  invitation: query<{ code: string }, InvitationRecord>('matchmaking.invitation'),
  seat: query<Of, SeatRecord>('matchmaking.seat'),
  /** The open challenges that a player has sent or received, newest first. */
  challenges: query<Of & PageRequest, Page<ChallengeRecord>>('matchmaking.challenges'),
};
