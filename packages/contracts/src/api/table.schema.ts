import { MAX_MOVE_BYTES } from '@duelog/game-kit/storable';
import { z } from 'zod';
import { abortReasonSchema, endReasonSchema, resultSchema, sideSchema } from '../match-terms.js';

const durationMs = z.int().min(0);

export const tableSchema = z
  .object({
    matchId: z.string(),
    version: z.int().describe('Rises by one with every change, so of two copies the higher is the newer'),
    turn: z.int().describe('How many turns have been completed'),
    side: sideSchema.nullable().describe('Whose view this is. Null for a spectator'),
    toMove: z.array(sideSchema).describe('The sides that have yet to move in this turn'),
    view: z.unknown().describe('What the game lets this side see'),
    legalMoves: z.array(z.unknown()).optional().describe('If the game lists them, and this side is to move'),
    clocks: z
      .array(durationMs)
      .length(2)
      .nullable()
      .describe('Milliseconds left. Those in toMove are running'),
    expiresInMs: durationMs.nullable().describe('How long until the match ends, if nobody moves'),
    drawOffer: sideSchema.nullable().describe('The side whose offer stands'),
    result: resultSchema.nullable(),
    endReason: endReasonSchema.nullable(),
    abortReason: abortReasonSchema.nullable(),
  })
  .meta({ id: 'Table' });
export type Table = z.infer<typeof tableSchema>;

export const moveRequestSchema = z.strictObject({
  turn: z
    .int()
    .min(0)
    .describe("The table's `turn`, so that a move meant for one position is never played in another"),
  move: z
    .unknown()
    .refine(
      (move) => move !== undefined && Buffer.byteLength(JSON.stringify(move)) <= MAX_MOVE_BYTES,
      `A move holds at most ${MAX_MOVE_BYTES} bytes of JSON`,
    )
    .describe("What the game's own schema asks for"),
});

export const playedMoveSchema = z
  .object({
    turn: z.int(),
    side: sideSchema,
    move: z.unknown(),
    at: z.iso.datetime(),
    clockMs: durationMs.nullable().describe("What the side's clock showed after the move"),
  })
  .meta({ id: 'PlayedMove' });

export const tableEventsSchema = z
  .object({ table: tableSchema })
  .meta({ id: 'TableEvents', description: "The data of each event in a spectator's stream, by its name" });
