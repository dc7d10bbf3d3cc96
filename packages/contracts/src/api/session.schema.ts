import { z } from 'zod';
import { playerSchema, playerSoFarSchema } from './player.schema.js';

export const sessionSchema = z
  .object({
    accessToken: z.string(),
    refreshToken: z.string(),
    expiresIn: z.int().describe("The access token's life, in seconds"),
    player: playerSchema,
  })
  .meta({ id: 'Session' });

export const sessionSoFarSchema = sessionSchema.extend({ player: playerSoFarSchema });
