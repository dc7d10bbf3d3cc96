import { z } from 'zod';

export const resultSchema = z.literal([0, 1, 2]).describe('1: side 1 won. 2: side 2 won. 0: a draw');
export type Result = z.infer<typeof resultSchema>;

export const sideSchema = z.literal([1, 2]);
export type Side = z.infer<typeof sideSchema>;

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
