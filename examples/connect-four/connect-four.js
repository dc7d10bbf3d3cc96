import { defineGame, z } from 'duelog/game-kit';

const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const ROWS = 6;
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

// A board is seven columns, each a list of the sides whose discs it holds, from the bottom up.
const openColumns = (board) => COLUMNS.filter((column) => board[column].length < ROWS);

function wouldWin(board, column, side) {
  const row = board[column].length;
  const run = (across, up, step = 1) =>
    board[column + across * step]?.[row + up * step] === side ? 1 + run(across, up, step + 1) : 0;
  return DIRECTIONS.some(([across, up]) => run(across, up) + run(-across, -up) >= 3);
}

export default defineGame({
  id: 'connect-four',
  name: 'Connect Four',
  draws: true,
  pools: [
    { id: 'blitz', clock: { seconds: 120, increment: 2 } },
    { id: 'casual', ranked: false, botAfterSeconds: 10 },
  ],
  turns: {
    setup: () => ({ board: COLUMNS.map(() => []), next: 1, winner: null }),
    toMove: ({ next }) => [next],
    move: z.literal(COLUMNS),
    legalMoves: ({ board }) => openColumns(board),
    play({ board, next }, moves) {
      const column = moves[next];
      const winner = wouldWin(board, column, next) ? next : null;
      board[column].push(next);
      return { board, next: 3 - next, winner };
    },
    result: ({ board, winner }) => winner ?? (openColumns(board).length === 0 ? 0 : null),
    view: (state) => state,
    bot({ board }, side, random) {
      const open = openColumns(board);
      const winning = (who) => open.find((column) => wouldWin(board, column, who));
      return winning(side) ?? winning(3 - side) ?? random.pick(open);
    },
  },
});
