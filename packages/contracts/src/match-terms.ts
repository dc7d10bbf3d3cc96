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
  /** True for a simulated match. Read it through `kindOfMatch`. */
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
  return matchTerms.parse(event);
}

/** How a match is played. Code asks for the capability that it needs, so that a new kind only has to answer here. */
export interface MatchKind {
  name: 'reported' | 'simulated';
  /** Its players must be online, and playing keeps them so. */
  needsPresence: boolean;
  /** It lasts, so its players are seen to be playing, and leave the queue for it. */
  holdsSeat: boolean;
  /** Duelog can run it again from its seed. */
  hasReplay: boolean;
  /** Players, the referee or the operator give its result. */
  takesReports: boolean;
}

export const MATCH_KINDS: Record<MatchKind['name'], MatchKind> = {
  /** Played elsewhere. */
  reported: { name: 'reported', needsPresence: true, holdsSeat: true, hasReplay: false, takesReports: true },
  /** Fought at once, from a seed. */
  simulated: {
    name: 'simulated',
    needsPresence: false,
    holdsSeat: false,
    hasReplay: true,
    takesReports: false,
  },
};

export function kindOfGame(game: { resolve?: unknown }): MatchKind {
  return game.resolve ? MATCH_KINDS.simulated : MATCH_KINDS.reported;
}

export function kindOfMatch({ resolved }: Pick<MatchTerms, 'resolved'>): MatchKind {
  return resolved ? MATCH_KINDS.simulated : MATCH_KINDS.reported;
}

/** How events and the API say which kind it is. */
export function kindFields({ name }: MatchKind): Pick<MatchTerms, 'resolved'> {
  return { resolved: name === 'simulated' };
}
