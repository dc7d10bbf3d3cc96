import type { PlayedMove } from '@duelog/game-kit';
import { z } from 'zod';
import type { Table } from '../api/table.schema.js';
import { command, query } from '../call.js';
import {
  abortReasonSchema,
  clockSchema,
  endReasonSchema,
  type Pair,
  resultSchema,
  sideSchema,
} from '../match-terms.js';
import type { MatchRecord } from './battles.js';

// The second log of battles, with one stream for each table.

/** `tableMs` is the time by the tables' own clock, which stands still while Duelog cannot take moves. */
const change = z.object({ matchId: z.string(), tableMs: z.number() });
const playerId = z.string().nullable();

export const movesEvents = {
  TableOpened: change.extend({
    game: z.string(),
    rulesVersion: z.int(),
    /** Null for the bot. */
    playerIds: z.tuple([playerId, playerId]),
    seed: z.string(),
    seedAlgorithm: z.string(),
    draws: z.boolean(),
    clock: clockSchema.nullable(),
    /** How long a move may take where there is no clock. */
    silenceMs: z.number(),
  }),
  /** The position stays with the commit. After the last move, nobody is to move. */
  TurnBegan: change.extend({
    turn: z.int(),
    toMove: z.array(sideSchema),
    /** Nothing happens by itself before this: it is the first deadline, or now if the bot is to move. */
    dueMs: z.number().nullable(),
  }),
  /** `move` is JSON, since a game may use names that MongoDB treats specially. */
  MoveMade: change.extend({
    turn: z.int(),
    side: sideSchema,
    move: z.string(),
    clockMs: z.number().nullable(),
  }),
  DrawOffered: change.extend({ side: sideSchema }),
  DrawDeclined: change.extend({ side: sideSchema }),
  /** It has either a `result` and an `endReason`, or an `abortReason`. */
  TableEnded: change.extend({
    result: resultSchema.nullable(),
    endReason: endReasonSchema.nullable(),
    abortReason: abortReasonSchema.nullable(),
  }),
};

/** A table after one commit, as a spectator and then each side sees it. */
export interface TableChange {
  position: number;
  playerIds: Pair<string | null>;
  tables: [Table, Table, Table];
}

export interface ShownTable {
  table: Table;
  /** Of the commit that left it so. */
  position: number;
}

interface AtTable {
  matchId: string;
  playerId: string;
}

export const tableCalls = {
  move: command<AtTable & { turn: number; move: unknown }, Table>('battles.move'),
  resign: command<AtTable, MatchRecord>('battles.resign'),
  offerDraw: command<AtTable, Table>('battles.offerDraw'),
  declineDraw: command<AtTable, Table>('battles.declineDraw'),

  /** The table now, or as a turn began, or after the change that gave it a version. */
  table: query<{ matchId: string; playerId: string | null; turn?: number; version?: number }, ShownTable>(
    'battles.table',
  ),
  moves: query<{ matchId: string }, { moves: PlayedMove[]; clock: z.infer<typeof clockSchema> | null }>(
    'battles.moves',
  ),
  /** What has changed at any table after a position. It waits a moment if nothing has. */
  changes: query<{ after: number }, { changes: TableChange[]; readTo: number }>('battles.tableChanges'),
  /** Tells battles whether moves can get through. Clocks run, and flags fall, only while they can. */
  keepTime: query<{ takesMoves: boolean }, { hasTables: boolean }>('battles.keepTime'),
};
