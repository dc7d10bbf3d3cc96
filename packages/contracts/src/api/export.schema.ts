import { z } from 'zod';
import { profileSchema } from './game.schema.js';
import { matchSchema } from './match.schema.js';
import { challengeSchema, ticketSchema } from './matchmaking.schema.js';
import { ledgerEntrySchema, meSchema } from './player.schema.js';
import { boardStandingSchema, historySchema } from './ranking.schema.js';
import { identitySchema } from './session.schema.js';

export const exportSchema = z
  .object({
    exportedAt: z.iso.datetime(),
    account: meSchema,
    identities: z.array(identitySchema),
    profiles: z.record(z.string(), profileSchema.nullable()).describe('By game'),
    standings: z.array(boardStandingSchema),
    ticket: ticketSchema.nullable(),
    challenges: z.array(challengeSchema),
    ledger: z.array(ledgerEntrySchema),
    history: z.array(historySchema),
    matches: z.array(matchSchema).describe('Without their logs'),
  })
  .meta({ id: 'Export', description: 'All that Duelog holds about a player' });
export type Export = z.infer<typeof exportSchema>;
