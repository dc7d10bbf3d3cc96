import { z } from 'zod';
import { abortReasonSchema, resultSchema, sideSchema } from '../match-terms.js';
import { id, matchTerms, time } from './fields.js';

const reward = z.object({
  side: sideSchema,
  cents: z.int().min(0).optional(),
  item: z.object({ kind: z.string(), rarity: z.string() }).optional(),
  level: z.int().optional(),
  data: z.record(z.string(), z.unknown()).optional(),
});

export const battlesEvents = {
  /** A match waits for its result. It keeps the rules that its game had at this moment. */
  MatchOpened: matchTerms.extend({ draws: z.boolean(), results: z.enum(['players', 'referee']) }),
  /** One side's word. The other has until `confirmBy` to answer it. */
  ResultReported: z.object({ matchId: id, side: sideSchema, result: resultSchema, confirmBy: time }),
  MatchAnnotated: z.object({ matchId: id, fields: z.array(z.enum(['data', 'privateData'])) }),

  /** Exactly one of `result` and `abortReason` is null. */
  MatchEnded: matchTerms.extend({
    /** True for a result recorded after the fact, which had no MatchStarted and took no seat. */
    recorded: z.boolean(),
    result: resultSchema.nullable(),
    abortReason: abortReasonSchema.nullable(),
    rewards: z.array(reward),
    /** SHA-256 of the log's JSON, in hexadecimal. The log itself stays with the commit. */
    logHash: z.string().nullable(),
    endedAt: time,
  }),

  /** Gives ended matches another result. A null `result` voids them. The latest correction stands. */
  MatchesCorrected: z.object({ matchIds: z.array(id), result: resultSchema.nullable() }),
  /** The season counts the matches that ended from `from` up to, but not at, `to`. */
  SeasonDefined: z.object({ seasonId: z.string(), from: time, to: time }),
};
