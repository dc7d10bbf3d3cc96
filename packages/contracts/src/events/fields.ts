import { z } from 'zod';
import { startedBySchema } from '../match-terms.js';

export const id = z.string();
export const time = z.iso.datetime();
export const position = z.int().min(0);

/** The id of an erasable document. Secrets and personal text live there, never in an event. */
export const erasableId = z.string();

/** `playerId` is null for the bot. `profileId` keeps a retired profile's loot from its successor. */
export const matchSide = z.object({ playerId: id.nullable(), profileId: id.nullable() });

/** What is fixed when a match starts. MatchStarted, MatchOpened and MatchEnded each repeat it. */
export const matchTerms = z.object({
  matchId: id,
  game: z.string(),
  rulesVersion: z.int(),
  /** True if Duelog fights the battle itself, false if the result is reported. */
  resolved: z.boolean(),
  sides: z.tuple([matchSide, matchSide]),
  startedBy: startedBySchema,
  /** Whether a result moves scores and ratings. An abort leaves it as it is: a correction may follow. */
  ranked: z.boolean(),
  unrankedReason: z.enum(['bot', 'repeat_limit']).nullable(),
  /** Null for a result that was recorded after the fact, like `seedAlgorithm` and `expiresAt`. */
  seed: z.string().nullable(),
  seedAlgorithm: z.string().nullable(),
  startedAt: time,
  expiresAt: time.nullable(),
});
export type MatchTerms = z.infer<typeof matchTerms>;
