import type { Color, Piece } from 'chess.js';
import { translated } from '../language/language.js';

export const text = translated(
  {
    board: 'Chess board',
    keys: 'The arrow keys go from square to square. Enter picks a piece up and puts it down, and Escape lets it go.',
    colors: { w: 'White', b: 'Black' },
    pieces: { p: 'pawn', n: 'knight', b: 'bishop', r: 'rook', q: 'queen', k: 'king' },
    letters: 'KQRBN',
    owned: (piece: string, color: Color, _isFeminine: boolean) =>
      `${color === 'w' ? 'white' : 'black'} ${piece}`,
    inCheck: 'in check',
    moveHere: 'move here',
    promote: 'Promote the pawn to',
    played: (color: string, move: string) => `${color} played ${move}.`,
    check: 'Check!',
    illegal: 'That move is not legal.',
    moves: 'Moves',
    noMoves: 'No moves yet.',
    pgn: 'PGN',
    downloadPgn: 'Download the PGN',
    claimed: 'A draw was claimed, by repetition or the 50-move rule.',
    endings: {
      checkmate: 'Checkmate.',
      stalemate: 'Stalemate.',
      insufficient_material: 'Neither side has the pieces to mate.',
      fivefold_repetition: 'The same position stood five times.',
      seventy_five_moves: '75 moves passed with no capture or pawn move.',
    },
  },
  {
    board: 'Tabuleiro de xadrez',
    keys: 'As setas vão de casa em casa. Enter pega e solta uma peça, e Esc desiste dela.',
    colors: { w: 'Brancas', b: 'Pretas' },
    pieces: { p: 'peão', n: 'cavalo', b: 'bispo', r: 'torre', q: 'dama', k: 'rei' },
    letters: 'RDTBC',
    owned: (piece, color, isFeminine) =>
      `${piece} ${color === 'w' ? 'branc' : 'pret'}${isFeminine ? 'a' : 'o'}`,
    inCheck: 'em xeque',
    moveHere: 'mover para cá',
    promote: 'Promover o peão a',
    played: (color, move) => `As ${color.toLowerCase()} jogaram ${move}.`,
    check: 'Xeque!',
    illegal: 'Esse lance não é permitido.',
    moves: 'Lances',
    noMoves: 'Nenhum lance ainda.',
    pgn: 'PGN',
    downloadPgn: 'Baixar o PGN',
    claimed: 'O empate foi reivindicado, por repetição ou pela regra dos 50 lances.',
    endings: {
      checkmate: 'Xeque-mate.',
      stalemate: 'Rei afogado.',
      insufficient_material: 'Nenhum lado tem peças para dar mate.',
      fivefold_repetition: 'A mesma posição ocorreu cinco vezes.',
      seventy_five_moves: 'Passaram 75 lances sem captura nem lance de peão.',
    },
  },
);

export const describePiece = ({ type, color }: Piece) =>
  text.owned(text.pieces[type], color, type === 'r' || type === 'q');

/** SAN, with this language's letters for the pieces. */
export const spellMove = (san: string) =>
  san.replace(/[KQRBN]/g, (letter) => text.letters.charAt('KQRBN'.indexOf(letter)));
