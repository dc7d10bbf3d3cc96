import type { Random } from '@duelog/game-kit';
import { Chess, type Color, type Move, type Square } from 'chess.js';

/** In hundredths of a pawn, as every score here is. */
const VALUES = { p: 100, n: 300, b: 320, r: 500, q: 900, k: 10_000 };
const MATE = 100_000;
const WHIM = 12;
/** With so few pieces left to the rival, the bot hunts its king. */
const HUNTED_PIECES = 3;

/** Looks at its own move and at the rival's best capture. A beginner can beat it. */
export function chooseMove(fen: string, random: Random): string {
  const scored = new Chess(fen)
    .moves({ verbose: true })
    .map((move) => ({ san: move.san, score: scoreOf(move) + random.int(0, WHIM) }));
  return scored.reduce((best, each) => (each.score > best.score ? each : best)).san;
}

function scoreOf(move: Move): number {
  if (move.san.endsWith('#')) return MATE;
  const board = new Chess(move.after, { skipValidation: true });
  const pieces = board.board().flatMap((rank) => rank.flatMap((piece) => piece ?? []));
  const own = pieces.filter(({ color }) => color === move.color);
  const rivals = pieces.filter(({ color }) => color !== move.color);
  const worth = (some: typeof pieces) => some.reduce((sum, { type }) => sum + VALUES[type], 0);
  const risk = Math.max(...own.map(({ square, type }) => lossOn(board, square, VALUES[type], move.color)));
  const lead = worth(own) - worth(rivals) - risk;
  if (rivals.length > HUNTED_PIECES || lead <= 0) return lead + development(move);

  const replies = board.moves().length;
  if (replies === 0 || board.isInsufficientMaterial()) return 0;
  const [king, hunted] = [own, rivals].map((some) => some.find(({ type }) => type === 'k')!.square);
  return (
    lead + (move.piece === 'p' ? 40 : 0) - 8 * (replies + distance(king!, hunted!) + centrality(hunted!))
  );
}

/** What the rival gains by taking the piece on a square. */
function lossOn(board: Chess, square: Square, value: number, color: Color): number {
  const attackers = value === VALUES.k ? [] : board.attackers(square, board.turn());
  if (attackers.length === 0) return 0;
  if (!board.isAttacked(square, color)) return value;
  return Math.max(0, value - Math.min(...attackers.map((from) => VALUES[board.get(from)!.type])));
}

function development({ piece, from, to, san }: Move): number {
  if (san.startsWith('O-O')) return 40;
  if (piece === 'k') return -20;
  return (
    (piece === 'p' ? 6 : 0) + (piece === 'q' || piece === 'r' ? 1 : 5) * (centrality(to) - centrality(from))
  );
}

/** From 0 in a corner to 6 in the centre. */
function centrality(square: Square): number {
  return 7 - (distance(square, 'd4') + distance(square, 'e5')) / 2;
}

function distance(one: Square, other: Square): number {
  return (
    Math.abs(one.charCodeAt(0) - other.charCodeAt(0)) + Math.abs(one.charCodeAt(1) - other.charCodeAt(1))
  );
}
