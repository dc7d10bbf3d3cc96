import { createHash } from 'node:crypto';
import type { Side } from '@duelog/game-kit';
import { DEFAULT_POSITION } from 'chess.js';
import { type MadeMove, readMove } from './read-move.js';

const CLAIM = { repetitions: 3, quietPlies: 100 };
const DRAW = { repetitions: 5, quietPlies: 150 };
/** 66 bits, to tell at most 151 positions apart. */
const KEY_LENGTH = 11;

export type Ending =
  'checkmate' | 'stalemate' | 'insufficient_material' | 'fivefold_repetition' | 'seventy_five_moves';

export interface ChessView {
  fen: string;
  lastMove: { from: string; to: string; san: string } | null;
  /** Whether the side to move is in check. */
  check: boolean;
  canClaimDraw: boolean;
  /** Why the rules ended the game, if they have. */
  ending: Ending | null;
}

/** All is worked out once, when the move is made, so that the other rules only read it. */
export interface ChessState extends ChessView {
  /** A key for each position since the last move that cannot be undone, this one included. */
  seen: string[];
}

export function startFrom(fen = DEFAULT_POSITION): ChessState {
  return { fen, lastMove: null, check: false, canClaimDraw: false, ending: null, seen: [keyOf(fen)] };
}

export function sideToMove({ fen }: ChessView): Side {
  return fen.includes(' w ') ? 1 : 2;
}

export function hasBareKing({ fen }: ChessView, side: Side): boolean {
  return !(side === 1 ? /[QRBNP]/ : /[qrbnp]/).test(fen.slice(0, fen.indexOf(' ')));
}

let last: { fen: string; text: string; outcome: MadeMove | string } | undefined;

/** `refuse` and then `play` ask about the same move, which is the dearest part of both. */
export function judge(fen: string, text: string): MadeMove | string {
  if (last?.fen !== fen || last.text !== text) last = { fen, text, outcome: readMove(fen, text) };
  return last.outcome;
}

export function afterMove(state: ChessState, text: string): ChessState {
  const made = judge(state.fen, text);
  if (typeof made === 'string') throw new Error(made);
  const { from, to, san, after: fen } = made.move;
  const [, , castlingRights, , halfMoveClock] = fen.split(' ');
  const quietPlies = Number(halfMoveClock);
  const isReversible = quietPlies > 0 && castlingRights === state.fen.split(' ')[2];
  const key = keyOf(fen);
  const seen = isReversible ? [...state.seen, key] : [key];
  const repetitions = seen.filter((each) => each === key).length;
  const ending = endingOf(made, repetitions, quietPlies);
  return {
    fen,
    lastMove: { from, to, san },
    check: /[+#]$/.test(san),
    canClaimDraw: !ending && (repetitions >= CLAIM.repetitions || quietPlies >= CLAIM.quietPlies),
    ending,
    seen,
  };
}

function endingOf({ move, board }: MadeMove, repetitions: number, quietPlies: number): Ending | null {
  if (move.san.endsWith('#')) return 'checkmate';
  if (board.isStalemate()) return 'stalemate';
  if (board.isInsufficientMaterial()) return 'insufficient_material';
  if (repetitions >= DRAW.repetitions) return 'fivefold_repetition';
  return quietPlies >= DRAW.quietPlies ? 'seventy_five_moves' : null;
}

/** chess.js writes an en passant square only if the capture is legal, which is how the Laws compare positions. */
function keyOf(fen: string): string {
  return createHash('sha256').update(fen.split(' ', 4).join(' ')).digest('base64').slice(0, KEY_LENGTH);
}
