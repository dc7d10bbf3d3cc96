import { z } from 'zod';
import { clockSchema } from './terms.js';

const MAX_POOLS = 32;

const poolSchema = z.strictObject({
  id: z.string().regex(/^[\w+.-]{1,40}$/, 'expected 1 to 40 letters, digits or any of + - . _'),
  /** Whether its matches move scores and ratings. Default `true`. */
  ranked: z.boolean().optional(),
  clock: clockSchema.optional(),
  /** A ticket that has waited this long gets the bot. */
  botAfterSeconds: z.number().min(0).optional(),
});

/** One way to play a game. The queue pairs only within a pool. */
export type Pool = z.infer<typeof poolSchema>;

export const poolsSchema = z
  .array(poolSchema)
  .max(MAX_POOLS)
  .refine((pools) => new Set(pools.map(({ id }) => id)).size === pools.length, 'two pools have the same id');
