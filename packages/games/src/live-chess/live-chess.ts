import { defineGame, type Side, z } from '@duelog/game-kit';
import { chooseMove } from './bot.js';
import { writePgn } from './pgn.js';
import { afterMove, type ChessView, hasBareKing, judge, sideToMove, startFrom } from './position.js';

const MAX_MOVE_LENGTH = 20;

const rivalOf = (side: Side) => (side === 1 ? 2 : 1);

/** Side 1 is White. It lists no legal moves: that costs more than a move does, and a client can do it from `fen`. */
export const liveChess = defineGame({
  id: 'live-chess',
  name: 'Live Chess',
  draws: true,
  pools: [
    { id: '5+3', clock: { seconds: 300, increment: 3 } },
    { id: '10+0', clock: { seconds: 600, increment: 0 } },
    { id: 'casual', ranked: false },
  ],
  turns: {
    setup: () => startFrom(),
    toMove: (state) => [sideToMove(state)],
    move: z.string().trim().min(1).max(MAX_MOVE_LENGTH),
    refuse(state, _side, move) {
      const outcome = judge(state.fen, move);
      return typeof outcome === 'string' && outcome;
    },
    play: (state, moves) => afterMove(state, moves[sideToMove(state)]!),
    result: (state) => (state.ending === 'checkmate' ? rivalOf(sideToMove(state)) : state.ending && 0),
    view: ({ fen, lastMove, check, canClaimDraw, ending }): ChessView => ({
      fen,
      lastMove,
      check,
      canClaimDraw,
      ending,
    }),
    bot: ({ fen }, _side, random) => chooseMove(fen, random),
    claimsDraw: (state) => state.canClaimDraw,
    flagResult: (state, side) => (hasBareKing(state, rivalOf(side)) ? 0 : rivalOf(side)),
    notation: { mediaTypes: ['application/x-chess-pgn', 'application/vnd.chess-pgn'], write: writePgn },
  },
});
