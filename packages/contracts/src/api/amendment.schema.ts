import { z } from 'zod';
import { refSchema } from './player.schema.js';

export const MAX_PREVIEWED_MOVES = 100;
/** Counting those merged into them. A list of a player's matches merges a range of an index for each. */
export const MAX_NAMES_PER_PLAYER = 32;

const time = z.iso.datetime();

export const ratingOrderSchema = z.enum(['recorded', 'played']);
export type RatingOrder = z.infer<typeof ratingOrderSchema>;

export const boardSchema = z
  .object({ game: z.string(), ratingOrder: ratingOrderSchema })
  .meta({ id: 'Board' });

const ratingMoveSchema = z
  .object({
    player: refSchema,
    game: z.string(),
    before: z.int().nullable().describe("Null for a player who is not on the game's board"),
    after: z.int().nullable(),
  })
  .meta({ id: 'RatingMove' });
export type RatingMove = z.infer<typeof ratingMoveSchema>;

export const previewSchema = z
  .object({
    moves: z.array(ratingMoveSchema).describe(`The ${MAX_PREVIEWED_MOVES} largest, the largest first`),
    total: z.int().describe('How many all-time ratings would move'),
  })
  .meta({ id: 'Preview' });
export type Preview = z.infer<typeof previewSchema>;

export const voidSchema = z
  .object({
    id: z.string(),
    matches: z.int(),
    reason: z.string(),
    at: time,
    undoneAt: time.nullable(),
  })
  .meta({ id: 'Void' });
export type Void = z.infer<typeof voidSchema>;

export const mergeSchema = z
  .object({ id: z.string(), from: refSchema, into: refSchema, reason: z.string(), at: time })
  .meta({ id: 'Merge' });
export type Merge = z.infer<typeof mergeSchema>;
