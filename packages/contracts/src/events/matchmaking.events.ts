import { z } from 'zod';
import { challengeStatusSchema, ticketStatusSchema } from '../match-terms.js';
import { id, matchSide, matchTerms, position, time } from './fields.js';

const equippedSide = matchSide.extend({ loadout: z.unknown() });
const ticket = z.object({ ticketId: id, playerId: id, game: z.string() });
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
  SeatsReleased: z.object({ matchId: id, playerIds: z.array(id) }),

  /** Carries a ban or a deletion into the seat's own order. Battles aborts the match that it names. */
  SeatBarred: z.object({
    playerId: id,
    reason: z.enum(['player_banned', 'player_deleted']),
    matchId: id.nullable(),
    accountsPosition: position,
  }),
  SeatUnbarred: z.object({ playerId: id, accountsPosition: position }),

  /** `accountsPosition` is how much of the player it saw: a logout from before that leaves it alone. */
  TicketOpened: ticket.extend({ rating: z.number(), expiresAt: time, accountsPosition: position }),
  TicketClosed: ticket.extend({ status: ticketStatusSchema.exclude(['waiting']), matchId: id.nullable() }),

  ChallengeSent: challenge.extend({ expiresAt: time }),
  ChallengeClosed: challenge.extend({
    status: challengeStatusSchema.exclude(['open']),
    matchId: id.nullable(),
  }),

  DirectMatchesSet: z.object({ playerId: id, allowed: z.boolean() }),
};
