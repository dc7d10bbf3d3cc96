import { z } from 'zod';
import { resultSchema, sideSchema, tournamentGameSchema } from '../match-terms.js';
import { amountSchema } from '../money.js';
import {
  boundedText,
  givenTimeSchema,
  nameSchema,
  omittable,
  playerReferenceSchema,
} from './fields.schema.js';
import { refSchema } from './player.schema.js';

export const formatSchema = z.enum(['swiss', 'round-robin', 'knockout']);
export type Format = z.infer<typeof formatSchema>;

export const MAX_ENTRANTS: Record<Format, number> = { swiss: 2_000, 'round-robin': 200, knockout: 1_024 };
export const MAX_SWISS_ROUNDS = 40;
/** Those of the largest double round robin. */
export const MAX_ROUNDS = 2 * MAX_ENTRANTS['round-robin'];
/** The games of one board, those that were voided or called off included. */
export const MAX_LEGS = 20;
const MAX_PRIZES = 100;
const MAX_TOURNAMENT_NAME_LENGTH = 100;

export const playSchema = z.enum(['online', 'recorded']);
export const tournamentStatusSchema = z.enum(['open', 'running', 'finished', 'cancelled']);
export type TournamentStatus = z.infer<typeof tournamentStatusSchema>;

const tieBreaksSchema = z
  .object({
    buchholzCut1: z.number(),
    buchholz: z.number(),
    sonnebornBerger: z.number(),
    directEncounter: z.number(),
    wins: z.int(),
  })
  .meta({ id: 'TieBreaks' });
export const tieBreakSchema = tieBreaksSchema.keyof();
export type TieBreak = z.infer<typeof tieBreakSchema>;

const time = z.iso.datetime();

const countUpTo = (max: number) => {
  const advice = `Give a whole number from 1 to ${max}`;
  return z.int(advice).min(1, advice).max(max, advice);
};

export const tournamentRequestSchema = z.strictObject({
  name: boundedText(MAX_TOURNAMENT_NAME_LENGTH)
    .trim()
    .min(1, 'Give a name')
    .refine((name) => !/\p{Cc}/u.test(name), 'Give one line of text'),
  game: nameSchema,
  format: formatSchema,
  play: playSchema.describe(
    'Online, Duelog starts the matches. Recorded, the organiser enters their results',
  ),
  rounds: countUpTo(MAX_SWISS_ROUNDS)
    .nullish()
    .describe('For a Swiss. Default: as many as a knock-out of its first entrants would have'),
  cycles: z.literal([1, 2], 'Give 1 or 2').optional().describe('For a round robin. Default: 1'),
  bestOf: z.literal([1, 3, 5], 'Give 1, 3 or 5').optional().describe('For a knock-out. Default: 1'),
  thirdPlace: z.boolean().optional().describe('For a knock-out: whether the semi-finals’ losers meet'),
  pool: nameSchema.nullish().describe("For online play: one of the game's pools. Default: its first"),
  startsAt: givenTimeSchema.nullish().describe('An online tournament starts by itself then'),
  tieBreaks: omittable(
    z
      .array(tieBreakSchema)
      .max(tieBreakSchema.options.length)
      .refine((names) => new Set(names).size === names.length, 'Name each tie-break once'),
  ).describe('In the order that they apply'),
  prizes: omittable(
    z
      .array(amountSchema.refine((amount) => !amount.startsWith('-'), 'A prize is not negative'))
      .max(MAX_PRIZES),
  ).describe('Coins, by rank'),
});
export type TournamentRequest = z.infer<typeof tournamentRequestSchema>;

export const tournamentSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    game: z.string(),
    format: formatSchema,
    play: playSchema,
    status: tournamentStatusSchema,
    round: z.int().describe('The last round that was paired, or 0'),
    rounds: z.int().nullable().describe('Null while it still depends on who enters'),
    cycles: z.int(),
    bestOf: z.int(),
    thirdPlace: z.boolean(),
    pool: z.string().nullable(),
    startsAt: time.nullable(),
    tieBreaks: z.array(tieBreakSchema),
    prizes: z.array(amountSchema),
    entrants: z.int().describe('Those who have withdrawn since the start included'),
    createdAt: time,
    endedAt: time.nullable(),
  })
  .meta({ id: 'Tournament' });
export type Tournament = z.infer<typeof tournamentSchema>;

export const entryRequestSchema = z.strictObject({
  byes: omittable(z.array(countUpTo(MAX_SWISS_ROUNDS)).max(MAX_SWISS_ROUNDS)).describe(
    'In a Swiss: the rounds to sit out, for half a point each',
  ),
});

const seatSchema = playerReferenceSchema.nullable();
const seatingSchema = z
  .tuple([seatSchema, seatSchema], 'Name two players, or one and null')
  .refine(([first]) => first !== null, 'Name the player first, and then null for their bye');

export const roundRequestSchema = z.strictObject({
  round: countUpTo(MAX_ROUNDS),
  pairings: omittable(z.array(seatingSchema).min(1).max(MAX_ENTRANTS.swiss)).describe(
    'Your own, side 1 first, in place of the computed ones. Null gives a bye',
  ),
});

export const boardRequestSchema = z.strictObject({
  result: resultSchema,
  forfeit: z.boolean().optional().describe('The game was not played. With the result 0, neither player came'),
  leg: countUpTo(MAX_LEGS)
    .optional()
    .describe('In a knock-out: which game. Default: the next, or the last once the tie is decided'),
});
export type BoardRequest = z.infer<typeof boardRequestSchema>;

export const pairingSchema = z
  .object({
    board: z.int(),
    players: z.array(refSchema.nullable()).length(2).describe('The second is null for a bye'),
    status: z
      .enum(['waiting', 'playing', 'undecided', 'done'])
      .describe('Undecided: its match was disputed or aborted, and waits for the organiser'),
    matchId: z.string().nullable().describe('The last of matchIds'),
    matchIds: z.array(z.string()),
    result: resultSchema.nullable().describe('Null until it is done, and if its match was voided'),
    forfeit: z.boolean().describe('With the result 0, neither player scores'),
    games: z
      .array(z.object({ leg: z.int(), matchId: z.string(), result: resultSchema.nullable() }))
      .describe('Each result is by the order of `players`, though a knock-out swaps sides in even legs'),
    decideBy: time.nullable().describe('While it is undecided: when both players forfeit'),
  })
  .meta({ id: 'Pairing' });
export type Pairing = z.infer<typeof pairingSchema>;

export const roundSchema = z
  .object({ round: z.int(), pairings: z.array(pairingSchema), halfPointByes: z.array(refSchema) })
  .meta({ id: 'Round' });
export type Round = z.infer<typeof roundSchema>;

const cardLineSchema = z
  .object({
    round: z.int(),
    kind: z.enum(['played', 'forfeit', 'bye', 'half_point_bye', 'absent', 'void', 'pending']),
    opponentId: z.string().nullable(),
    side: sideSchema.nullable(),
    points: z.number(),
  })
  .meta({ id: 'CardLine' });
export type CardLine = z.infer<typeof cardLineSchema>;

export const placingSchema = z
  .object({
    rank: z.int().describe('Players whom no tie-break parts share one'),
    player: refSchema,
    points: z.number(),
    tieBreaks: tieBreaksSchema,
    seed: z.int(),
    rating: z.number().describe('As it was when the player entered'),
    withdrawn: z.boolean(),
    byes: z.array(z.int()).describe('The rounds that the player asked to sit out'),
    prize: amountSchema.nullable().describe('What the finish awarded'),
    card: z.array(cardLineSchema).optional().describe('With cards=true: the rounds, for a crosstable'),
  })
  .meta({ id: 'Placing' });
export type Placing = z.infer<typeof placingSchema>;

export const roundNoticeSchema = tournamentGameSchema
  .pick({ round: true })
  .extend({
    tournament: tournamentSchema,
    pairing: pairingSchema.nullable().describe('Null if you sit it out'),
  })
  .meta({ id: 'RoundNotice' });
