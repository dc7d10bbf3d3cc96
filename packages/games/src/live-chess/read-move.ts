import { Chess, type Move, type PieceSymbol, type Square } from 'chess.js';

// chess.js reads text too loosely for a server: it takes a null move, ignores what surrounds a move, and
// guesses between two pieces. So the text is read here, and chess.js judges the squares.
const MOVE = /^([KQRBN])?([a-h])?([1-8])?([x-])?([a-h][1-8])(?:=?([QRBNqrbn]))?[+#]?$/;
const CASTLING = /^[O0o]-[O0o](-[O0o])?[+#]?$/;

/** A legal move, and the board after it. */
export interface MadeMove {
  move: Move;
  board: Chess;
}

interface Written {
  piece?: PieceSymbol;
  file?: string;
  rank?: string;
  captures?: boolean;
  to: Square;
  promotion?: string;
}

/** Makes a move that is written in SAN or UCI, or says why it cannot be made. */
export function readMove(fen: string, text: string): MadeMove | string {
  const board = new Chess(fen, { skipValidation: true });
  const written = parse(text, board.turn() === 'w' ? '1' : '8');
  if (!written) return 'Write a move in SAN, such as Nf3, or in UCI, such as g1f3.';

  const moves = originsOf(written, board).flatMap((from, index) =>
    attempt(index === 0 ? board : new Chess(fen), from, written),
  );
  const [made] = moves;
  if (!made) return `${text} is not a legal move here.`;
  if (moves.length > 1) return `${text} could be ${moves.map(({ move }) => move.san).join(' or ')}.`;
  if (made.move.promotion && !written.promotion) return `Name the pawn's new piece, as in ${made.move.san}.`;
  if (written.promotion && !made.move.promotion) return `${text} is not a promotion.`;
  if (written.captures && !made.move.captured) return `${text} captures nothing.`;
  return made;
}

function parse(text: string, homeRank: '1' | '8'): Written | undefined {
  const castling = CASTLING.exec(text);
  if (castling) return { piece: 'k', file: 'e', rank: homeRank, to: `${castling[1] ? 'c' : 'g'}${homeRank}` };
  const [, letter, file, rank, joint, to, promotion] = MOVE.exec(text) ?? [];
  // Only a piece is told from its twin by rank alone, and a pawn names its file only to capture.
  if (!to || (!letter && !file && (rank ?? joint))) return undefined;
  const isPawn = !letter && !rank;
  return {
    piece: isPawn ? 'p' : (letter?.toLowerCase() as PieceSymbol | undefined),
    file,
    rank,
    captures: joint === 'x' || (isPawn && file !== undefined),
    to: to as Square,
    promotion: promotion?.toLowerCase(),
  };
}

/** The squares that the move might start from. There is seldom more than one. */
function originsOf({ piece, file, rank, to }: Written, board: Chess): Square[] {
  const holdsPiece = (square: Square) => !piece || board.get(square)?.type === piece;
  if (file && rank) return [`${file}${rank}` as Square].filter(holdsPiece);
  if (piece === 'p' && !file) {
    const back = board.turn() === 'w' ? -1 : 1;
    const behind = [back, 2 * back].map((step) => `${to[0]}${Number(to[1]) + step}` as Square);
    return behind.filter(holdsPiece).slice(0, 1);
  }
  return board
    .attackers(to, board.turn())
    .filter((square) => holdsPiece(square) && square.includes(file ?? rank ?? ''));
}

function attempt(board: Chess, from: Square, { to, promotion = 'q' }: Written): MadeMove[] {
  try {
    return [{ move: board.move({ from, to, promotion }), board }];
  } catch {
    // This is how chess.js says that a move is illegal.
    return [];
  }
}
