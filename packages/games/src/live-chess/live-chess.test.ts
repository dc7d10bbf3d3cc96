import { createRandom } from '@duelog/game-kit';
import { describe, expect, test } from '@jest/globals';
import { liveChess } from './live-chess.js';
import { startFrom } from './position.js';

const { turns } = liveChess;

const START = startFrom().fen;
const CASTLES = 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1';
const PROMOTES = '1n2k3/P7/8/8/8/8/8/4K3 w - - 0 1';
const TWO_KNIGHTS = '4k3/8/8/8/8/5N2/8/1N2K3 w - - 0 1';
const PINNED_KNIGHT = '4kr2/8/8/8/8/5N2/8/1N3K2 w - - 0 1';
const PAWN_OR_BISHOP = '4k3/8/8/8/8/2p5/1P1B4/4K3 w - - 0 1';
const EN_PASSANT = '4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2';
const SHUFFLE = 'Nf3 Nf6 Ng1 Ng8';

function after(moves, fen = START) {
  return moves.split(' ').reduce((state, move) => {
    const [side] = turns.toMove(state);
    expect([turns.result(state), turns.refuse(state, side, move)]).toEqual([null, false]);
    return turns.play(state, { [side]: move });
  }, startFrom(fen));
}

const shuffled = (times) => after(Array(times).fill(SHUFFLE).join(' '));

test('White moves first, and everyone sees the position and the last move', () => {
  expect(turns.toMove(turns.setup())).toEqual([1]);
  expect(turns.view(after('e4 f5 d1h5'), null)).toEqual({
    fen: 'rnbqkbnr/ppppp1pp/8/5p1Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 1 2',
    lastMove: { from: 'd1', to: 'h5', san: 'Qh5+' },
    check: true,
    canClaimDraw: false,
    ending: null,
  });
});

test.each([
  ['e4', 'e4 e2e4 e2-e4 e4+', START],
  ['Nf3', 'Nf3 Ngf3 N1f3 Ng1-f3 g1f3', START],
  ['O-O', 'O-O 0-0 o-o e1g1', CASTLES],
  ['O-O-O', 'O-O-O 0-0-0 e8c8', CASTLES.replace(' w ', ' b ')],
  ['a8=Q', 'a8=Q a8Q a8=q a7a8q', PROMOTES],
  ['axb8=R+', 'axb8=R+ axb8=R ab8R a7b8r', PROMOTES],
  ['Nbd2', 'Nbd2 N1d2 b1d2', TWO_KNIGHTS],
  ['Nd2', 'Nd2', PINNED_KNIGHT],
  ['bxc3', 'bxc3 b2c3', PAWN_OR_BISHOP],
  ['Bxc3', 'Bxc3 Bc3', PAWN_OR_BISHOP],
  ['exd6', 'exd6 e5d6', EN_PASSANT],
])('%s may be written %s', (san, spellings, fen) => {
  for (const spelling of spellings.split(' ')) expect(after(spelling, fen).lastMove.san).toBe(san);
});

test.each([
  ['-- 0000 Z0 nf3 e9 xe4 2e4 e4e e4,e5 1.e4', 'Write a move in SAN', START],
  ['e5 e1 e8 e7e5 e2e5 ee4 Bg1f3 Nd2 O-O', 'not a legal move', START],
  ['O-O e1g1', 'not a legal move', '4kr2/8/8/8/8/8/8/4K2R w K - 0 1'],
  ['O-O', 'not a legal move', 'k7/8/8/8/8/8/8/K3R3 w - - 0 1'],
  ['Nfd2', 'not a legal move', PINNED_KNIGHT],
  ['c3', 'not a legal move', PAWN_OR_BISHOP],
  ['Nd2', 'could be Nfd2 or Nbd2', TWO_KNIGHTS],
  ['a8 a7a8', 'as in a8=Q', PROMOTES],
  ['a8=K', 'Write a move in SAN', PROMOTES],
  ['e2e4q', 'not a promotion', START],
  ['Nxf3', 'captures nothing', START],
])('%s: refused with "%s"', (moves, sentence, fen) => {
  for (const move of moves.split(' ')) expect(turns.refuse(startFrom(fen), 1, move)).toContain(sentence);
});

test.each([
  ['checkmate', 2, 'f3 e5 g4 Qh4', START],
  ['stalemate', 0, 'Qb6', 'k7/8/8/1Q6/8/8/8/4K3 w - - 0 1'],
  ['insufficient_material', 0, 'Kxe2', '4k3/8/8/8/8/8/4r3/4KN2 w - - 0 1'],
  ['fivefold_repetition', 0, Array(4).fill(SHUFFLE).join(' '), START],
  ['seventy_five_moves', 0, 'Rh2', 'k7/8/1K6/8/8/8/8/7R w - - 149 90'],
  ['checkmate', 1, 'Rh8', 'k7/8/1K6/8/8/8/8/7R w - - 149 90'],
])('%s ends the game with the result %d', (ending, result, moves, fen) => {
  const state = after(moves, fen);
  expect([state.ending, turns.result(state)]).toEqual([ending, result]);
});

test('a draw can be claimed at the third repetition or the fiftieth move, and not before', () => {
  const quiet = (plies) => after('Rh2', `k7/8/1K6/8/8/8/8/7R w - - ${plies - 1} 90`);
  const states = [shuffled(1), shuffled(2), quiet(99), quiet(100)];
  expect(states.map((state) => turns.claimsDraw(state, 1))).toEqual([false, true, false, true]);
});

test('a position with other castling rights is no repetition', () => {
  expect(after('Rb1 Rb8 Ra1 Ra8 Rb1 Rb8 Ra1 Ra8', CASTLES).canClaimDraw).toBe(false);
});

test('a move that cannot be undone empties the list of positions', () => {
  expect(after(`${SHUFFLE} ${SHUFFLE} e4`).seen).toHaveLength(1);
});

test('a flag loses, except against a bare king', () => {
  const state = startFrom(TWO_KNIGHTS);
  expect([turns.flagResult(state, 1), turns.flagResult(state, 2)]).toEqual([0, 1]);
});

test.each([
  ['mates', 'Rh8#', 'k7/8/1K6/8/8/8/8/7R w - - 0 1'],
  ['takes a loose rook, and not a guarded pawn', 'Qxa4', '4k3/3p4/8/8/r2Q4/8/7P/4K3 w - - 0 1'],
])('the bot %s', (_, move, fen) => {
  expect(turns.bot({ fen }, 1, createRandom('1'))).toBe(move);
});

describe('PGN', () => {
  const sheet = (moves, rest) => ({
    matchId: 'm1',
    names: ['Ann "A\\B"', 'Bob\n'],
    startedAt: '2026-03-04T05:06:07.000Z',
    clock: null,
    moves: moves.map(([move, clockMs = null]) => ({ move, clockMs })),
    result: 2,
    endReason: 'time',
    ...rest,
  });

  test('has escaped names, SAN whatever was sent, and the clocks', () => {
    const moves = [
      ['e2e4', 3_661_900],
      ['f7f5', 59_000],
      ['Qh5', 0],
    ];
    expect(turns.notation.write(sheet(moves, { clock: { seconds: 300, increment: 3 } })).split('\n')).toEqual(
      [
        '[Event "Duelog match"]',
        '[Site "?"]',
        '[Date "2026.03.04"]',
        '[Round "-"]',
        '[White "Ann \\"A\\\\B\\""]',
        '[Black "Bob "]',
        '[Result "0-1"]',
        '[GameId "m1"]',
        '[Termination "time forfeit"]',
        '[TimeControl "300+3"]',
        '[UTCDate "2026.03.04"]',
        '[UTCTime "05:06:07"]',
        '',
        '1. e4 {[%clk 1:01:01]} 1... f5 {[%clk 0:00:59]} 2. Qh5+ {[%clk 0:00:00]} 0-1',
        '',
        '',
      ],
    );
  });

  test('of an aborted match with no clock has no result and no comments', () => {
    const pgn = turns.notation.write(sheet([['e4'], ['e5']], { result: null, endReason: null }));
    expect(pgn).toMatch(/\[Result "\*"\].*"abandoned".*\[TimeControl "-"\].*\n\n1\. e4 e5 \*\n/s);
  });
});
