import { z } from 'zod';
import { ledgerReasonSchema } from '../match-terms.js';
import { amountSchema } from '../money.js';

/** Only a bound on the work of hashing: accounts counts the characters. */
const MAX_PASSWORD_LENGTH = 4_096;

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
    guest: z.boolean().describe('Has neither a password nor a linked account yet'),
    createdAt: z.iso.datetime(),
    formerId: z
      .string()
      .optional()
      .describe('If you asked for a name or id that was merged into this player: that id'),
  })
  .meta({ id: 'Player' });
export type Player = z.infer<typeof playerSchema>;

export const banSchema = z.object({ reason: z.string(), at: z.iso.datetime() }).meta({ id: 'Ban' });
export type Ban = z.infer<typeof banSchema>;

export const playerBanSchema = banSchema.extend({ player: refSchema }).meta({ id: 'PlayerBan' });
export type PlayerBan = z.infer<typeof playerBanSchema>;

export const passwordRuleSchema = z
  .object({ minLength: z.int(), maxLength: z.int() })
  .meta({ id: 'PasswordRule', description: 'In characters, as a person counts them' });
export type PasswordRule = z.infer<typeof passwordRuleSchema>;

export const ledgerEntrySchema = z
  .object({
    amount: amountSchema,
    balanceAfter: amountSchema,
    reason: ledgerReasonSchema,
    game: z.string().nullable(),
    matchId: z.string().nullable(),
    tournamentId: z.string().optional().describe('For a prize'),
    note: z.string().nullable().describe("The operator's reason for an adjustment"),
    at: z.iso.datetime(),
  })
  .meta({ id: 'LedgerEntry' });
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>;

export const playerSoFarSchema = playerSchema
  .partial({ score: true })
  .meta({ id: 'PlayerSoFar', description: 'A Player, without the score if ranking did not answer' });

export const meSchema = playerSchema
  .extend({
    balance: amountSchema,
    currentMatchId: z.string().nullable(),
    directMatches: z.boolean(),
    hasPassword: z.boolean(),
  })
  .meta({ id: 'Me' });
export type Me = z.infer<typeof meSchema>;

export const accountSchema = meSchema.extend({ ban: banSchema.nullable() }).meta({ id: 'Account' });
export type Account = z.infer<typeof accountSchema>;

export const passwordSchema = z
  .string()
  .max(MAX_PASSWORD_LENGTH)
  .meta({ format: 'password', example: 'secret' });
