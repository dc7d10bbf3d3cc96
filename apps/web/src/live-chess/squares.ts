import { type Color, type Square, SQUARES } from 'chess.js';

export const WIDTH = 8;

const STEPS = new Map<string, [across: number, down: number]>([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
  ['Home', [-WIDTH, 0]],
  ['End', [WIDTH, 0]],
]);

/** The squares as they are drawn, from the top left, with this colour's side at the bottom. */
export function rowsFor(bottom: Color): Square[][] {
  const squares = bottom === 'w' ? SQUARES : SQUARES.toReversed();
  return Array.from({ length: WIDTH }, (_, row) => squares.slice(row * WIDTH, (row + 1) * WIDTH));
}

const onBoard = (index: number) => Math.max(0, Math.min(WIDTH - 1, index));

/** Where a key leads from a square, if it is one that leads anywhere. */
export function squareAfterKey(rows: Square[][], from: Square, key: string): Square | undefined {
  const step = STEPS.get(key);
  const index = rows.flat().indexOf(from);
  return step && rows[onBoard(Math.floor(index / WIDTH) + step[1])]?.[onBoard((index % WIDTH) + step[0])];
}
