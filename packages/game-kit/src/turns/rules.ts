import type { z } from 'zod';
import type { Fighters } from '../game.js';
import type { Random } from '../random.js';
import type { Clock, EndReason, Result, Side } from '../terms.js';

/** The moves of one turn, by side. */
export type Moves<Move> = { 1?: Move; 2?: Move };

export interface PlayedMove<Move = unknown> {
  turn: number;
  side: Side;
  move: Move;
  /** When it was made, in ISO 8601. */
  at: string;
  /** What the side's clock showed after it, or null without a clock. */
  clockMs: number | null;
}

/** A match that is over, as a notation gets it. */
export interface Scoresheet<Move = unknown> {
  matchId: string;
  names: readonly [string, string];
  startedAt: string;
  clock: Clock | null;
  moves: readonly PlayedMove<Move>[];
  /** Both are null for a match that was aborted. */
  result: Result | null;
  endReason: EndReason | null;
}

/** The rules of a game that Duelog hosts. States, moves and views are plain JSON, and each function gets a copy. */
export interface TurnRules<Loadout = unknown, State = unknown, Move = unknown, View = unknown> {
  setup(fighters: Fighters<Loadout>, random: Random): State;
  /** `[1]`, `[2]`, or `[1, 2]` when both choose at once. It is not asked once there is a result. */
  toMove(state: State): readonly Side[];
  /** What a move looks like. The other functions get what it parses to. */
  move: z.ZodType<Move>;
  /** A sentence for the player, if the move is illegal. Without it, a move must be one of `legalMoves`. */
  refuse?(state: State, side: Side, move: Move): string | null | undefined | false;
  /** The next state. It is called once every side in `toMove` has moved. */
  play(state: State, moves: Moves<Move>, random: Random): NoInfer<State>;
  /** Null while the match goes on. */
  result(state: State): Result | null;
  /** All that a side, or a spectator (`null`), is ever shown of the state. */
  view(state: State, viewer: Side | null): View;
  legalMoves?(view: View, side: Side): readonly NoInfer<Move>[];
  /** The bot's move. It sees what a player would. */
  bot?(view: View, side: Side, random: Random): NoInfer<Move>;
  /** Whether this side's offer of a draw ends the match, with no need for the other's. */
  claimsDraw?(state: State, side: Side): boolean;
  /** The result when this side's time runs out. Default: the other side wins. */
  flagResult?(state: State, side: Side): Result;
  /** What `GET /matches/{id}/moves` gives a caller who accepts one of the media types. */
  notation?: { mediaTypes: readonly string[]; write(scoresheet: Scoresheet<Move>): string };
}
