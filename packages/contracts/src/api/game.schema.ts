import { z } from 'zod';
import { kindSchema } from '../match-terms.js';

const object = z.record(z.string(), z.unknown());

const poolSchema = z
  .object({
    id: z.string(),
    ranked: z.boolean(),
    clock: z
      .object({ seconds: z.number(), increment: z.number(), perMoveSeconds: z.number() })
      .partial()
      .nullable()
      .describe('Either seconds, perhaps with an increment, or perMoveSeconds'),
    botAfterSeconds: z.number().nullable().describe('A ticket that has waited this long gets the bot'),
  })
  .meta({ id: 'Pool' });

export const gameSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    rulesVersion: z.int(),
    kind: kindSchema.describe('Played elsewhere, fought at once from a seed, or played here move by move'),
    resolved: z.boolean().describe('True if the kind is simulated'),
    pools: z.array(poolSchema).describe('The first is the default'),
    profileGame: z.string().nullable().describe('The game whose profile a player needs for this one'),
    hasBot: z.boolean(),
    draws: z.boolean(),
    results: z.enum(['players', 'referee']).describe('Who may report a win'),
    directMatches: z.boolean().describe('False if a player can only challenge another, or join the queue'),
    actions: z.record(z.string(), object).describe("The JSON Schema of each action's input"),
  })
  .meta({ id: 'Game' });
export type GameSummary = z.infer<typeof gameSchema>;

export const profileSchema = object.meta({
  id: 'Profile',
  description: 'What a player owns in a game, as the game presents it',
});
