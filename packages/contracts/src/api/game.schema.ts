import { z } from 'zod';

const object = z.record(z.string(), z.unknown());

export const gameSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    rulesVersion: z.int(),
    resolved: z.boolean().describe('True if Duelog fights the battle, false if the result is reported'),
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
