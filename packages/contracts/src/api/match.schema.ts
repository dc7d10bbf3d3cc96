import { z } from 'zod';
import {
  abortReasonSchema,
  endReasonSchema,
  kindSchema,
  matchStatusSchema,
  resultSchema,
  rewardSchema,
  sideSchema,
  startedBySchema,
  tournamentGameSchema,
} from '../match-terms.js';
import { amountSchema } from '../money.js';
import {
  givenTimeSchema,
  matchDataSchema,
  nameSchema,
  omittable,
  playerReferenceSchema,
} from './fields.schema.js';
import { refSchema } from './player.schema.js';

export const MAX_RESULTS_PER_BATCH = 1_000;
/** As many ids as fit in a request's body. */
export const MAX_LISTED_VOIDS = 1_000;

const time = z.iso.datetime();
const object = z.record(z.string(), z.unknown());

const matchSideSchema = z
  .object({ player: refSchema, bot: z.boolean(), loadout: z.unknown(), report: resultSchema.nullable() })
  .meta({ id: 'MatchSide' });

const shownRewardSchema = rewardSchema
  .omit({ cents: true })
  .extend({ coins: amountSchema.optional() })
  .meta({ id: 'Reward' });

const logEntrySchema = z
  .looseObject({ type: z.string(), side: sideSchema, text: z.string().describe('A sentence for people') })
  .meta({ id: 'LogEntry' });

const correctionSchema = z
  .object({
    type: z.enum(['void', 'result', 'edit']),
    result: resultSchema.nullable(),
    reason: z.string(),
    at: time,
    concededBy: sideSchema
      .optional()
      .describe('The side that settled a dispute. Absent if the operator made it'),
    voidId: z.string().optional().describe('The void that this belongs to, or undoes'),
    previous: z
      .object({ playerIds: z.array(z.string()).length(2), playedAt: time })
      .optional()
      .describe('What an edit replaced'),
  })
  .meta({ id: 'Correction' });

export const matchSchema = z
  .object({
    id: z.string(),
    game: z.string(),
    rulesVersion: z.int(),
    kind: kindSchema,
    pool: z.string().nullable().describe('Null if the game has no pools'),
    status: matchStatusSchema,
    abortReason: abortReasonSchema.nullable(),
    endReason: endReasonSchema.nullable().describe('How a hosted match came to its result'),
    ranked: z.boolean(),
    unrankedReason: z.enum(['bot', 'repeat_limit', 'pool', 'guest', 'aborted', 'voided']).nullable(),
    startedBy: startedBySchema,
    recorded: z.boolean().describe('True for a result that was recorded after the fact'),
    tournament: tournamentGameSchema.optional().describe('Only for a game of a tournament'),
    sides: z.array(matchSideSchema).length(2),
    result: resultSchema.nullable(),
    originalResult: resultSchema
      .nullable()
      .describe('The result that a voided or corrected match first had. Null for any other match'),
    winner: refSchema.nullable(),
    rewards: z.array(shownRewardSchema),
    seed: z.string().nullable().describe('Null until the match has ended'),
    seedHash: z.string().nullable().describe("SHA-256 of the seed's text, in hexadecimal"),
    log: z.array(logEntrySchema).optional().describe('Left out of lists and of pushed corrections'),
    data: object.nullable(),
    privateData: object.nullable().optional().describe("Only for the match's players and the keys"),
    externalId: z.string().nullable(),
    corrections: z.array(correctionSchema),
    startedAt: time,
    expiresAt: time.nullable(),
    confirmBy: time
      .nullable()
      .describe('While a lone report waits: when it stands or falls, unless answered'),
    endedAt: time.nullable(),
    settleBy: time.nullable().describe('While a dispute is unsettled: until when either player can concede'),
  })
  .meta({ id: 'Match' });
export type Match = z.infer<typeof matchSchema>;

const disputeSideSchema = z
  .object({
    player: refSchema,
    report: resultSchema.nullable().describe('The result that this player claimed'),
    disputes: z.int().describe('How many disputes this player has been in, settled or not'),
  })
  .meta({ id: 'DisputeSide' });

export const disputeSchema = z
  .object({
    matchId: z.string(),
    game: z.string(),
    status: z
      .enum(['unsettled', 'conceded', 'corrected'])
      .describe('A player concedes; the operator corrects'),
    sides: z.array(disputeSideSchema).length(2),
    result: resultSchema.nullable().describe('The result that counts now'),
    disputedAt: time,
  })
  .meta({ id: 'Dispute' });
export type Dispute = z.infer<typeof disputeSchema>;

export const verificationSchema = z
  .object({
    verified: z.boolean(),
    matchId: z.string(),
    game: z.string(),
    rulesVersion: z.int(),
    seed: z.string(),
    logHash: z.string(),
    differences: z.array(z.string()).describe('What the re-run found wrong; empty when verified'),
  })
  .meta({ id: 'Verification' });
export type Verification = z.infer<typeof verificationSchema>;

export const playersSchema = z.tuple(
  [playerReferenceSchema, playerReferenceSchema],
  'Name exactly two players',
);

export const pastResultRequestSchema = z.strictObject({
  game: nameSchema,
  players: playersSchema,
  result: resultSchema,
  playedAt: givenTimeSchema.optional(),
  externalId: nameSchema.optional().describe('Your own id for the match. A repeated one records nothing'),
  data: omittable(matchDataSchema),
});
