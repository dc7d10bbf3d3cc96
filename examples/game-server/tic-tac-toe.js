// The rules. A cell holds the side that took it, and a result is Duelog's: the winning side, or 0 for a draw.
const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];

export const newBoard = () => ({ cells: Array(9).fill(null), turn: 1, result: null });

/** The board after the move, or undefined if the move is not allowed. */
export function move(board, side, cell) {
  if (board.result !== null || board.turn !== side) return undefined;
  if (!Number.isInteger(cell) || board.cells[cell] !== null) return undefined;
  const cells = board.cells.with(cell, side);
  const hasWon = LINES.some((line) => [...line].every((index) => cells[index] === side));
  const draw = cells.includes(null) ? null : 0;
  return { cells, turn: 3 - side, result: hasWon ? side : draw };
}
