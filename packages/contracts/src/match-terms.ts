import { z } from 'zod';

import { clockSchema } from '@duelog/game-kit/terms';

export {
  clockSchema,
  type EndReason,
  endReasonSchema,
  type Result,
  resultSchema,
  rewardSchema,
  type Side,
  sideSchema,
} from '@duelog/game-kit/terms';

export const kindSchema = z.enum(['reported', 'simulated', 'hosted']);

export const startedBySchema = z.enum([
  'player',
  'challenge',
  'queue',
  'referee',
  'invitation',
  'tournament',
]);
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
  'no_first_move',
]);
export type AbortReason = z.infer<typeof abortReasonSchema>;

export const matchStatusSchema = z.enum(['playing', 'ended', 'aborted', 'voided']);
export type MatchStatus = z.infer<typeof matchStatusSchema>;

export const ticketStatusSchema = z.enum(['waiting', 'matched', 'cancelled', 'expired']);
export const challengeStatusSchema = z.enum(['open', 'accepted', 'declined', 'withdrawn', 'expired']);

export const ledgerReasonSchema = z.enum([
  'starting_grant',
  'purchase',
  'refund',
  'reward',
  'adjustment',
  'prize',
]);

export type Pair<Item> = [Item, Item];

/** The highest that DUELOG_REPEAT_LIMIT can be set: matchmaking remembers this many starts for two players. */
export const MAX_REPEAT_LIMIT = 1_000;

/** `playerId` is null for the bot. `profileId` keeps a retired profile's loot from its successor. */
export const matchSide = z.object({ playerId: z.string().nullable(), profileId: z.string().nullable() });

/** Where a match stands in a tournament. `leg` counts the games of its board. */
export const tournamentGameSchema = z
  .object({ id: z.string(), round: z.int(), board: z.int(), leg: z.int() })
  .meta({ id: 'TournamentGame' });
export type TournamentGame = z.infer<typeof tournamentGameSchema>;

/** What is fixed when a match starts. MatchStarted, MatchOpened and MatchEnded each repeat it. */
export const matchTerms = z.object({
  matchId: z.string(),
  game: z.string(),
  rulesVersion: z.int(),
  /** Read these two through `kindOf`. */
  kind: kindSchema.optional(),
  resolved: z.boolean(),
  /** Absent if the game has no pools, like `clock` if the pool has none. */
  pool: z.string().optional(),
  clock: clockSchema.optional(),
  sides: z.tuple([matchSide, matchSide]),
  startedBy: startedBySchema,
  tournament: tournamentGameSchema.optional(),
  /** Whether a result moves scores and ratings. An abort leaves it as it is: a correction may follow. */
  ranked: z.boolean(),
  unrankedReason: z.enum(['bot', 'repeat_limit', 'pool', 'guest']).nullable(),
  /** Present if the match is beyond the repeat limit, but shows another reason. */
  beyondRepeatLimit: z.literal(true).optional(),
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
