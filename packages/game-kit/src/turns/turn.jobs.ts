import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { ActionRefusal, Fighters, Game } from '../game.js';
import { invalidInput } from '../installed/invalid-input.js';
import { createRandom, type Random } from '../random.js';
import { copyOf, MAX_MOVE_BYTES, storable } from '../storable.js';
import type { Result, Side } from '../terms.js';
import { checkedResult, type Position, positionOf, turnsOf } from './position.js';
import type { Moves, Scoresheet, TurnRules } from './rules.js';

const MAX_SENTENCE_LENGTH = 500;

/** Which rules a table is played by, and where its chance comes from. */
export interface Sitting {
  rulesVersion: number;
  seed: string;
  seedAlgorithm?: string;
}

interface Turn extends Sitting {
  turn: number;
  state: unknown;
}

/** Each use has a generator of its own, so what players have seen of one says nothing about the next. */
function randomFor({ seed, seedAlgorithm }: Sitting, use: string): Random {
  return createRandom(
    createHash('sha256').update(`${seed}/${use}`).digest('hex').slice(0, 32),
    seedAlgorithm,
  );
}

export function setUp(game: Game, call: Sitting & { fighters: Fighters<unknown> }): Position {
  const turns = turnsOf(game, call.rulesVersion);
  const position = positionOf(
    game,
    turns,
    turns.setup(copyOf(call.fighters), randomFor(call, 'setup')),
    'setup',
  );
  if (position.result !== null) throw new Error('setup gave a state in which the match is already over.');
  return position;
}

/** A move as the game's schema reads it, which is how it is stored. */
export function parseMove(
  game: Game,
  call: { rulesVersion: number; move: unknown },
): ActionRefusal | { move: unknown } {
  const parsed = turnsOf(game, call.rulesVersion).move.safeParse(call.move);
  if (!parsed.success) return invalidInput(parsed.error, ['move']);
  try {
    return { move: storable(parsed.data, 'A move', MAX_MOVE_BYTES) };
  } catch (error) {
    // As the game's failure, it would let a player abort a match.
    return invalidInput({ issues: [{ path: [], message: (error as Error).message }] }, ['move']);
  }
}

/** Takes a player's move. If it is the turn's last, `sealed` holds the others, and the turn is played. */
export function takeMove(
  game: Game,
  call: Turn & { side: Side; move: unknown; sealed: Moves<unknown> | null },
): ActionRefusal | { move: unknown; next: Position | null } {
  const parsed = parseMove(game, call);
  if ('refused' in parsed) return parsed;
  const { move } = parsed;
  const detail = objectionTo(turnsOf(game, call.rulesVersion), call.state, call.side, move);
  if (detail) return { refused: 'illegal_move', detail };
  return { move, next: call.sealed && advance(game, call, { ...call.sealed, [call.side]: move }) };
}

/** Plays a stored turn again. Its moves were parsed when they were made, and are judged again. */
export function replayTurn(game: Game, call: Turn & { moves: Moves<unknown> }): Position {
  const turns = turnsOf(game, call.rulesVersion);
  for (const side of ([1, 2] as const).filter((each) => each in call.moves)) {
    if (objectionTo(turns, call.state, side, call.moves[side]))
      throw new Error(`The move of side ${side} in turn ${call.turn} is illegal.`);
  }
  return advance(game, call, call.moves);
}

export function botMove(game: Game, call: Sitting & { turn: number; view: unknown; side: Side }): unknown {
  const move = turnsOf(game, call.rulesVersion).bot?.(
    copyOf(call.view),
    call.side,
    randomFor(call, `bot/${call.turn}`),
  );
  return storable(move, "The bot's move", MAX_MOVE_BYTES);
}

export function flagResult(game: Game, call: { rulesVersion: number; state: unknown; side: Side }): Result {
  const result = turnsOf(game, call.rulesVersion).flagResult?.(copyOf(call.state), call.side);
  return checkedResult(game, result ?? 3 - call.side, 'flagResult');
}

export function writeNotation(game: Game, call: { rulesVersion: number; scoresheet: Scoresheet }): string {
  const text = turnsOf(game, call.rulesVersion).notation?.write(call.scoresheet);
  if (typeof text !== 'string') throw new Error('notation.write must give a string.');
  return text;
}

function advance(game: Game, call: Turn, moves: Moves<unknown>): Position {
  const turns = turnsOf(game, call.rulesVersion);
  const next = turns.play(copyOf(call.state), copyOf(moves), randomFor(call, `turn/${call.turn}`));
  return positionOf(game, turns, next, 'play');
}

function objectionTo(turns: TurnRules, state: unknown, side: Side, move: unknown): string | undefined {
  if (turns.refuse) {
    const sentence = turns.refuse(copyOf(state), side, copyOf(move));
    if (sentence && typeof sentence !== 'string') throw new Error('refuse must give a sentence, or nothing.');
    return sentence ? sentence.slice(0, MAX_SENTENCE_LENGTH) : undefined;
  }
  const legal = turns.legalMoves?.(copyOf(turns.view(copyOf(state), side)), side);
  const isLegal = legal?.some((each) => isDeepStrictEqual(copyOf(turns.move.parse(each)), move)) ?? true;
  return isLegal ? undefined : 'This is not one of your legal moves.';
}
