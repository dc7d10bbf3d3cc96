import type { Side } from '@duelog/contracts';

/** What a Swiss pairing must know of a player. Players are named by their place in the standings, from 0. */
export interface Contender {
  /** In half points, so that every cost is a whole number. */
  halves: number;
  met: number[];
  /** Of the games that they sat down to, in order. */
  sides: Side[];
  hadBye: boolean;
  /** The rounds that they sit out, where 0 is the one being paired. */
  awayIn: number[];
}

/** Two places, the higher first. */
export type Couple = [number, number];

export interface Draw {
  couples: Couple[];
  bye: number | null;
}

const MAX_LEAD = 2;

/** How many more games they have had as side 1 than as side 2. */
const leadOf = ({ sides }: Contender) => sides.reduce((lead, side) => lead + (side === 1 ? 1 : -1), 0);

/** Whether this side would be their third running, or leave it three ahead of the other. */
export function isBarredFrom(contender: Contender, side: Side): boolean {
  const { sides } = contender;
  const lead = side === 1 ? leadOf(contender) : -leadOf(contender);
  return lead >= MAX_LEAD || (sides.at(-1) === side && sides.at(-2) === side);
}

/** Above 0 if side 1 is their due, and below if side 2 is. Evening out counts for more than taking turns. */
export function claimToSide1(contender: Contender): number {
  const last = contender.sides.at(-1);
  return -2 * leadOf(contender) + (last === undefined ? 0 : last === 1 ? -1 : 1);
}

/** Side 1 first. Where the claims are equal the higher player's holds, and with none the boards take turns. */
export function withSides(field: Contender[], [high, low]: Couple, board: number): [number, number] {
  const [one, other] = [field[high]!, field[low]!];
  const breaches = (first: Contender, second: Contender) =>
    Number(isBarredFrom(first, 1)) + Number(isBarredFrom(second, 2));
  const forHigh =
    breaches(other, one) - breaches(one, other) ||
    claimToSide1(one) - claimToSide1(other) ||
    claimToSide1(one) ||
    (board % 2 === 0 ? 1 : -1);
  return forHigh > 0 ? [high, low] : [low, high];
}
