import { z } from 'zod';
import { passwordSchema, playerSchema, playerSoFarSchema } from './player.schema.js';

export const sessionSchema = z
  .object({
    accessToken: z.string(),
    refreshToken: z.string(),
    expiresIn: z.int().describe("The access token's life, in seconds"),
    player: playerSchema,
  })
  .meta({ id: 'Session' });

export const sessionSoFarSchema = sessionSchema.extend({ player: playerSoFarSchema });

export const verifiedTokenSchema = z
  .object({ player: playerSoFarSchema, currentMatchId: z.string().nullable(), expiresAt: z.iso.datetime() })
  .meta({ id: 'VerifiedToken' });

export const loginRequestSchema = z.strictObject({ nickname: z.string(), password: passwordSchema });
export const refreshRequestSchema = z.strictObject({ refreshToken: z.string() });
export const tokenCheckRequestSchema = z.strictObject({ accessToken: z.string() });
