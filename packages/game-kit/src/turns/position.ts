import { isDeepStrictEqual } from 'node:util';
import type { Game } from '../game.js';
import { rulesOf } from '../play.js';
import { copyOf, storable } from '../storable.js';
import type { Result, Side } from '../terms.js';
import type { TurnRules } from './rules.js';

/** A match that is still going after this many is a draw, or is aborted if its game has none. */
export const MAX_TURNS = 2_000;

const SIDES = [1, 2] as const;

/** A state, with all that the rules say of it. So showing a table never runs a game's code. */
export interface Position {
  state: unknown;
  result: Result | null;
  toMove: Side[];
  /** The spectators', and then each side's. If all are alike there is only the first. */
  views: unknown[];
  /** For the sides that are to move, if the game lists them. */
  legalMoves: { 1?: unknown[]; 2?: unknown[] };
  /** The sides whose offer of a draw would be a claim. */
  claims: Side[];
}

export function viewIn({ views }: Pick<Position, 'views'>, viewer: Side | null): unknown {
  return views[views.length > 1 ? (viewer ?? 0) : 0];
}

export function turnsOf(game: Game, rulesVersion: number): TurnRules {
  const turns = rulesOf(game, rulesVersion)?.turns;
  if (!turns) throw new Error(`${game.id} has no turns under rules ${rulesVersion}.`);
  return turns;
}

export function checkedResult(game: Game, result: unknown, giver: string): Result {
  if (result === 1 || result === 2 || (result === 0 && game.draws)) return result;
  throw new Error(`${giver} gave the result ${String(result)}; it must be 1, 2, or 0 with draws: true.`);
}

/** Throws if the game breaks the kit's contract. `giver` names the function that made the state. */
export function positionOf(game: Game, turns: TurnRules, given: unknown, giver: string): Position {
  if (given === undefined) throw new Error(`${giver} must return the state.`);
  const state = storable(given, 'The state');
  const outcome = turns.result(copyOf(state)) ?? null;
  const result = outcome === null ? null : checkedResult(game, outcome, 'result');
  const toMove = result === null ? sidesToMove(turns, state) : [];
  const views = [null, ...SIDES].map((viewer) => storable(turns.view(copyOf(state), viewer), 'A view'));
  const legalMoves = (turns.legalMoves ? toMove : []).map((side) => {
    const moves = storable(turns.legalMoves?.(copyOf(views[side]), side), 'The legal moves');
    if (!Array.isArray(moves) || moves.length === 0)
      throw new Error(`legalMoves must give a list of at least one move for side ${side}, which is to move.`);
    return [side, moves] as const;
  });
  return {
    state,
    result,
    toMove,
    views: views.every((view) => isDeepStrictEqual(view, views[0])) ? views.slice(0, 1) : views,
    legalMoves: Object.fromEntries(legalMoves),
    claims: result === null ? SIDES.filter((side) => turns.claimsDraw?.(copyOf(state), side)) : [],
  };
}

function sidesToMove(turns: TurnRules, state: unknown): Side[] {
  const given: unknown = turns.toMove(copyOf(state));
  const sides = Array.isArray(given) ? SIDES.filter((side) => given.includes(side)) : [];
  if (sides.length === 0 || sides.length !== (given as unknown[]).length)
    throw new Error(`toMove gave ${JSON.stringify(given)}; it must be [1], [2] or [1, 2].`);
  return sides;
}
