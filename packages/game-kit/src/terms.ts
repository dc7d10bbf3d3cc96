import { z } from 'zod';

// What games, events and the API all speak of.

export const sideSchema = z.literal([1, 2]);
export type Side = z.infer<typeof sideSchema>;

export const resultSchema = z.literal([0, 1, 2]).describe('1: side 1 won. 2: side 2 won. 0: a draw');
/** 1: side 1 won. 2: side 2 won. 0: a draw. */
export type Result = z.infer<typeof resultSchema>;

export const rewardSchema = z.object({
  side: sideSchema,
  cents: z.int().min(0).optional(),
  item: z.object({ kind: z.string(), rarity: z.string() }).optional(),
  /** The level that the side reaches. */
  level: z.int().optional(),
  data: z.record(z.string(), z.unknown()).optional(),
});
/** What a side earns. Duelog pays `cents`, and hands the whole reward to `profile.applyReward`. */
export type Reward = z.infer<typeof rewardSchema>;

export const endReasonSchema = z.enum(['rules', 'resignation', 'agreement', 'time']);
export type EndReason = z.infer<typeof endReasonSchema>;

const MAX_CLOCK_SECONDS = 365 * 24 * 60 * 60;
const seconds = z.number().positive().max(MAX_CLOCK_SECONDS);

export const clockSchema = z.union(
  [
    z.strictObject({ seconds, increment: z.number().min(0).max(MAX_CLOCK_SECONDS).optional() }),
    z.strictObject({ perMoveSeconds: seconds }),
  ],
  'expected { seconds, increment } or { perMoveSeconds }, each a number of seconds up to a year',
);
/** Seconds for all of a side's moves, with `increment` more after each; or the same time for every move. */
export type Clock = z.infer<typeof clockSchema>;
