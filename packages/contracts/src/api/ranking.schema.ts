import { z } from 'zod';
import { flagSchema, nameSchema, pageSchema } from './fields.schema.js';
import { refSchema } from './player.schema.js';

export const OVERALL_BOARD = 'overall';
export const STARTING_SCORE = 1000;

export const boardOrderSchema = z.enum(['score', 'wins', 'rating']);
export type BoardOrder = z.infer<typeof boardOrderSchema>;

export const standingSchema = z
  .object({
    rank: z.int(),
    player: refSchema,
    score: z.int(),
    wins: z.int(),
    losses: z.int(),
    draws: z.int(),
    rating: z.number().optional(),
    deviation: z.number().optional(),
    provisional: z.boolean().optional(),
    lastPlayedAt: z.iso.datetime().nullable().describe('When the latest match that counts here ended'),
  })
  .meta({ id: 'Standing' });
export type Standing = z.infer<typeof standingSchema>;

export const outcomeSchema = z.enum(['win', 'loss', 'draw', 'aborted', 'voided']);
export type Outcome = z.infer<typeof outcomeSchema>;

export const historySchema = z
  .object({
    matchId: z.string(),
    game: z.string(),
    opponent: refSchema,
    outcome: outcomeSchema,
    ranked: z.boolean(),
    scoreChange: z.int(),
    scoreAfter: z.int().describe('The score on the overall board'),
    ratingBefore: z.number().optional(),
    ratingAfter: z.number().optional(),
    endedAt: z.iso.datetime(),
  })
  .meta({ id: 'History' });
export type History = z.infer<typeof historySchema>;

export const seasonSchema = z
  .object({ id: z.string(), from: z.iso.datetime(), to: z.iso.datetime() })
  .meta({ id: 'Season' });
export type Season = z.infer<typeof seasonSchema>;

export const leaderboardSchema = pageSchema(standingSchema)
  .extend({ total: z.int().describe('How many players the board holds') })
  .meta({ id: 'Leaderboard' });

export const boardStandingSchema = standingSchema.extend({ board: z.string() }).meta({ id: 'BoardStanding' });

export const standingsQuerySchema = z.object({
  by: boardOrderSchema.default('score'),
  season: nameSchema.optional().describe("A season's id, or current"),
  established: flagSchema
    .optional()
    .describe('With by=rating: only those whose deviation, grown by idle weeks up to now, is at most 110'),
});
