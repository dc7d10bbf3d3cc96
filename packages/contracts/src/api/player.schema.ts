import { z } from 'zod';
import { ledgerReasonSchema } from '../match-terms.js';
import { amountSchema } from '../money.js';

export const refSchema = z
  .object({ id: z.string(), nickname: z.string().nullable().describe('Null once the player is deleted') })
  .meta({ id: 'Ref' });
export type Ref = z.infer<typeof refSchema>;

export const BOT: Ref = { id: 'bot', nickname: 'Bot' };

export const playerSchema = z
  .object({
    id: z.string(),
    nickname: z.string(),
    score: z.int().describe('The score on the overall board'),
    online: z.boolean(),
    playing: z.boolean(),
    createdAt: z.iso.datetime(),
  })
  .meta({ id: 'Player' });
export type Player = z.infer<typeof playerSchema>;

export const banSchema = z.object({ reason: z.string(), at: z.iso.datetime() }).meta({ id: 'Ban' });
export type Ban = z.infer<typeof banSchema>;

export const ledgerEntrySchema = z
  .object({
    amount: amountSchema,
    balanceAfter: amountSchema,
    reason: ledgerReasonSchema,
    game: z.string().nullable(),
    matchId: z.string().nullable(),
    note: z.string().nullable().describe("The operator's reason for an adjustment"),
    at: z.iso.datetime(),
  })
  .meta({ id: 'LedgerEntry' });
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>;
