import { z } from 'zod';
import {
  abortReasonSchema,
  matchStatusSchema,
  resultSchema,
  sideSchema,
  startedBySchema,
} from '../match-terms.js';
import { amountSchema } from '../money.js';
import {
  givenTimeSchema,
  matchDataSchema,
  nameSchema,
  pageQuerySchema,
  playerReferenceSchema,
} from './fields.schema.js';
import { refSchema } from './player.schema.js';

export const MAX_RESULTS_PER_BATCH = 1_000;

const time = z.iso.datetime();
const object = z.record(z.string(), z.unknown());

const matchSideSchema = z
  .object({ player: refSchema, bot: z.boolean(), loadout: z.unknown(), report: resultSchema.nullable() })
  .meta({ id: 'MatchSide' });

const rewardSchema = z
  .object({
    side: sideSchema,
    coins: amountSchema.optional(),
    item: z.object({ kind: z.string(), rarity: z.string() }).optional(),
    level: z.int().optional(),
    data: object.optional(),
  })
  .meta({ id: 'Reward' });

const logEntrySchema = z
  .looseObject({ type: z.string(), side: sideSchema, text: z.string().describe('A sentence for people') })
  .meta({ id: 'LogEntry' });

const correctionSchema = z
  .object({ type: z.enum(['void', 'result']), result: resultSchema.nullable(), reason: z.string(), at: time })
  .meta({ id: 'Correction' });

export const matchSchema = z
  .object({
    id: z.string(),
    game: z.string(),
    rulesVersion: z.int(),
    status: matchStatusSchema,
    abortReason: abortReasonSchema.nullable(),
    ranked: z.boolean(),
    unrankedReason: z.enum(['bot', 'repeat_limit', 'aborted', 'voided']).nullable(),
    startedBy: startedBySchema,
    sides: z.array(matchSideSchema).length(2),
    result: resultSchema.nullable(),
    winner: refSchema.nullable(),
    rewards: z.array(rewardSchema),
    seed: z.string().nullable().describe('Null until the match has ended'),
    log: z.array(logEntrySchema).optional().describe('Left out of lists and of pushed corrections'),
    data: object.nullable(),
    privateData: object.nullable().optional().describe("Only for the match's players and the keys"),
    externalId: z.string().nullable(),
    corrections: z.array(correctionSchema),
    startedAt: time,
    expiresAt: time.nullable(),
    endedAt: time.nullable(),
  })
  .meta({ id: 'Match' });
export type Match = z.infer<typeof matchSchema>;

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

const playersSchema = z.tuple([playerReferenceSchema, playerReferenceSchema], 'Name exactly two players');

export const matchRequestSchema = z
  .strictObject({
    game: nameSchema,
    opponent: playerReferenceSchema.optional(),
    random: z.boolean().optional(),
    bot: z.boolean().optional(),
    players: playersSchema.optional().describe('For the referee: side 1 and side 2'),
  })
  .refine(
    ({ opponent, random, bot, players }) =>
      [opponent !== undefined, random, bot, players].filter(Boolean).length === 1,
    'Give exactly one of opponent, random: true and bot: true, or as the referee, players',
  )
  .meta({ example: { game: 'stefamon', bot: true } });

export const matchesQuerySchema = pageQuerySchema.extend({
  game: nameSchema.optional(),
  status: matchStatusSchema.optional(),
  player: playerReferenceSchema.optional(),
});

export const reportRequestSchema = z.strictObject({
  result: resultSchema,
  data: matchDataSchema.optional().describe('For the referee: any object of up to 16 KiB'),
});

export const annotationRequestSchema = z
  .strictObject({ data: matchDataSchema.optional(), privateData: matchDataSchema.optional() })
  .refine(({ data, privateData }) => data ?? privateData, 'Give data, privateData or both');

export const pastResultRequestSchema = z.strictObject({
  game: nameSchema,
  players: playersSchema,
  result: resultSchema,
  playedAt: givenTimeSchema.optional(),
  externalId: nameSchema.optional().describe('Your own id for the match. A repeated one records nothing'),
  data: matchDataSchema.optional(),
});

export const batchRequestSchema = z.strictObject({
  results: z
    .array(pastResultRequestSchema.required({ externalId: true }))
    .min(1)
    .max(MAX_RESULTS_PER_BATCH),
  dryRun: z.boolean().optional(),
});

export const recordedBatchSchema = z
  .object({
    items: z
      .array(z.object({ matchId: z.string().nullable(), existed: z.boolean() }))
      .describe('One for each result, in order. In a dry run, a new result has no matchId'),
    latestRatedAt: z
      .record(z.string(), time.nullable())
      .describe('For each game in the batch, when its latest ranked match had ended before this batch'),
  })
  .meta({ id: 'RecordedBatch' });
