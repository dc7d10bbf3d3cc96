import { z } from 'zod';
import { challengeStatusSchema, ticketStatusSchema } from '../match-terms.js';
import { nameSchema } from './fields.schema.js';
import { refSchema } from './player.schema.js';

const time = z.iso.datetime();

export const ticketSchema = z
  .object({
    id: z.string(),
    game: z.string(),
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
    challenger: refSchema,
    opponent: refSchema,
    status: challengeStatusSchema,
    createdAt: time,
    expiresAt: time,
  })
  .meta({ id: 'Challenge' });
export type Challenge = z.infer<typeof challengeSchema>;

export const gameChoiceSchema = z.object({ game: nameSchema });
