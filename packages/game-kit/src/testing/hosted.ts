import { z } from 'zod';
import { defineGame } from '../define-game.js';

/** The sides add 1 or 2 in turn, and whoever reaches 5 wins. */
export const counting = {
  setup: () => ({ total: 0, next: 1 }),
  toMove: ({ next }) => [next],
  move: z.int(),
  legalMoves: () => [1, 2],
  play: ({ total, next }, moves) => ({ total: total + moves[next], next: 3 - next }),
  result: ({ total, next }) => (total >= 5 ? 3 - next : null),
  view: (state) => state,
};

/** Both name a number at once, and the higher wins. */
export const bidding = {
  setup: () => ({ bids: null }),
  toMove: () => [1, 2],
  move: z.int(),
  legalMoves: () => [1, 2, 3],
  play: (_state, bids) => ({ bids }),
  result: ({ bids }) => bids && (bids[1] === bids[2] ? 0 : bids[1] > bids[2] ? 1 : 2),
  view: (state) => state,
};

export const hosted = (turns, rest) =>
  defineGame({ id: 'count', name: 'Count', turns: { ...counting, ...turns }, ...rest });
