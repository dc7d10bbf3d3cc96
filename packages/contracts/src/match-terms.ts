import { z } from 'zod';

export { type Result, resultSchema, rewardSchema, type Side, sideSchema } from '@duelog/game-kit/terms';

export const startedBySchema = z.enum(['player', 'challenge', 'queue', 'referee']);
export type StartedBy = z.infer<typeof startedBySchema>;

export const abortReasonSchema = z.enum([
  'referee',
  'declined',
  'disputed',
  'unconfirmed',
  'timeout',
  'player_banned',
  'player_deleted',
  'game_unknown',
  'game_failed',
]);
export type AbortReason = z.infer<typeof abortReasonSchema>;

export const matchStatusSchema = z.enum(['playing', 'ended', 'aborted', 'voided']);
export type MatchStatus = z.infer<typeof matchStatusSchema>;

export const ticketStatusSchema = z.enum(['waiting', 'matched', 'cancelled', 'expired']);
export const challengeStatusSchema = z.enum(['open', 'accepted', 'declined', 'withdrawn', 'expired']);

export const ledgerReasonSchema = z.enum(['starting_grant', 'purchase', 'refund', 'reward', 'adjustment']);

export type Pair<Item> = [Item, Item];

/** The highest that DUELOG_REPEAT_LIMIT can be set: matchmaking remembers this many starts for two players. */
export const MAX_REPEAT_LIMIT = 1_000;

/** `playerId` is null for the bot. `profileId` keeps a retired profile's loot from its successor. */
export const matchSide = z.object({ playerId: z.string().nullable(), profileId: z.string().nullable() });

/** What is fixed when a match starts. MatchStarted, MatchOpened and MatchEnded each repeat it. */
export const matchTerms = z.object({
  matchId: z.string(),
  game: z.string(),
  rulesVersion: z.int(),
  /** True for a simulated match. Read it through `kindOf`. */
  resolved: z.boolean(),
  sides: z.tuple([matchSide, matchSide]),
  startedBy: startedBySchema,
  /** Whether a result moves scores and ratings. An abort leaves it as it is: a correction may follow. */
  ranked: z.boolean(),
  unrankedReason: z.enum(['bot', 'repeat_limit']).nullable(),
  /** Null for a result that was recorded after the fact, like `seedAlgorithm` and `expiresAt`. */
  seed: z.string().nullable(),
  seedAlgorithm: z.string().nullable(),
  startedAt: z.iso.datetime(),
  expiresAt: z.iso.datetime().nullable(),
});
export type MatchTerms = z.infer<typeof matchTerms>;

/** The terms alone, out of an event that holds more. */
export function termsOf(event: MatchTerms): MatchTerms {
  const [first, second] = event.sides.map((side) => pick(side, matchSide.shape));
  return { ...pick(event, matchTerms.shape), sides: [first!, second!] };
}

/** Unlike parsing, this lets a name from a later release through. */
function pick<Whole extends object>(whole: Whole, shape: object): Whole {
  return Object.fromEntries(Object.entries(whole).filter(([field]) => field in shape)) as Whole;
}
