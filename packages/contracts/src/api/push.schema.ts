import { z } from 'zod';
import { matchSchema } from './match.schema.js';
import { challengeSchema, ticketSchema } from './matchmaking.schema.js';
import { tableSchema } from './table.schema.js';
import { roundNoticeSchema, tournamentSchema } from './tournament.schema.js';

const playerStateSchema = z
  .object({
    currentMatchId: z.string().nullable(),
    ticket: ticketSchema.nullable().describe('The latest ticket, whatever became of it'),
    challenges: z.array(challengeSchema),
  })
  .meta({ id: 'PlayerState' });

const closedTicketSchema = ticketSchema
  .omit({ pool: true, group: true, createdAt: true, expiresAt: true })
  .meta({ id: 'ClosedTicket' });

const closedChallengeSchema = challengeSchema
  .omit({ pool: true, rematchOf: true, createdAt: true, expiresAt: true })
  .meta({ id: 'ClosedChallenge' });

export const feedEventsSchema = z
  .object({ 'match.started': matchSchema, 'match.updated': matchSchema, 'match.ended': matchSchema })
  .meta({ id: 'FeedEvents', description: "The data of each event in the referee's feed, by its name" });

export const playerEventsSchema = feedEventsSchema
  .extend({
    state: playerStateSchema,
    table: tableSchema,
    'ticket.opened': ticketSchema,
    'ticket.matched': closedTicketSchema,
    'ticket.cancelled': closedTicketSchema,
    'ticket.expired': closedTicketSchema,
    'challenge.sent': challengeSchema,
    'challenge.received': challengeSchema,
    'challenge.closed': closedChallengeSchema,
    'tournament.round': roundNoticeSchema,
    'tournament.finished': tournamentSchema,
    'tournament.cancelled': tournamentSchema,
  })
  .meta({ id: 'PlayerEvents', description: "The data of each event in a player's stream, by its name" });
export type PlayerEvents = z.infer<typeof playerEventsSchema>;
