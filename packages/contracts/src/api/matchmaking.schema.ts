import { z } from 'zod';
import { challengeStatusSchema, ticketStatusSchema } from '../match-terms.js';
import { nameSchema } from './fields.schema.js';
import { refSchema } from './player.schema.js';

const time = z.iso.datetime();

export const ticketSchema = z
  .object({
    id: z.string(),
    game: z.string(),
    pool: z.string().nullable(),
    group: z.string().nullable(),
    status: ticketStatusSchema,
    matchId: z.string().nullable(),
    createdAt: time,
    expiresAt: time,
  })
  .meta({ id: 'Ticket' });
export type Ticket = z.infer<typeof ticketSchema>;

export const challengeSchema = z
  .object({
    id: z.string(),
    game: z.string(),
    pool: z.string().nullable(),
    challenger: refSchema,
    opponent: refSchema,
    rematchOf: z.string().nullable().describe('The match that it offers to play again, with sides swapped'),
    status: challengeStatusSchema,
    matchId: z.string().nullable().describe('The match that it started'),
    createdAt: time,
    expiresAt: time,
  })
  .meta({ id: 'Challenge' });
export type Challenge = z.infer<typeof challengeSchema>;

export const invitationSchema = z
  .object({
    code: z.string().describe('Whoever has it can accept'),
    url: z.string().describe("The web client's page for it"),
    game: z.string(),
    pool: z.string().nullable(),
    maker: refSchema,
    status: z.enum(['open', 'accepted', 'withdrawn', 'expired']),
    matchId: z.string().nullable().describe('The match that it started'),
    expiresAt: time,
  })
  .meta({ id: 'Invitation' });
export type Invitation = z.infer<typeof invitationSchema>;

export const poolChoiceSchema = nameSchema.optional().describe("One of the game's pools. Default: its first");

export const gameChoiceSchema = z.object({ game: nameSchema });
