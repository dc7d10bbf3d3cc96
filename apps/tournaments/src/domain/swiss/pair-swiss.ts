import { type Contender, withSides } from './contender.js';
import { LookAhead, MAX_LOOK_AHEAD_PLAYERS } from './look-ahead.js';
import { bestDraw } from './matching.js';

export interface SwissRound {
  /** In the order of the standings. */
  field: Contender[];
  laterRounds: number;
}

/** The boards in order, each with side 1 first, and the bye last. */
export type SwissBoards = [number, number | null][];

/** Null if no pairing exists. */
export function pairSwiss({ field, laterRounds }: SwissRound): SwissBoards | null {
  const presentIn = (round: number) =>
    [...field.keys()].filter((place) => !field[place]!.awayIn.includes(round));
  const present = presentIn(0);
  const best = bestDraw(field, present);
  if (!best) return null;
  const later = Array.from({ length: laterRounds }, (_, index) => presentIn(index + 1));
  const { couples, bye } =
    field.length <= MAX_LOOK_AHEAD_PLAYERS ? new LookAhead(field, later).choose(best, present) : best;
  const boards = couples
    .toSorted(([a], [b]) => a - b)
    .map((couple, board) => withSides(field, couple, board));
  return bye === null ? boards : [...boards, [bye, null]];
}
