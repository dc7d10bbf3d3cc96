import { claimToSide1, type Contender, type Couple, isBarredFrom } from './contender.js';

// Each weight is beyond what the ones below it add up to, and all stay exact in a double.
const SIDE_BREACH = 2 ** 47;
const SCORE_GAP = 2 ** 37;
const SQUARED_SCORE_GAP = 2 ** 27;
const SAME_HALF = 2 ** 20;
const SAME_DUE = 2 ** 13;
export const MAX_COST = 4 * SIDE_BREACH;

/** The places, in score groups. They must be in the order of the standings. */
export function scoreGroups(field: Contender[], places: number[]): number[][] {
  const groups: number[][] = [];
  for (const place of places) {
    const last = groups.at(-1);
    if (last && field[last[0]!]!.halves === field[place]!.halves) last.push(place);
    else groups.push([place]);
  }
  return groups;
}

/** What speaks against each couple among some of the field. A pairing costs the sum of its couples. */
export class Costs {
  private readonly facts = new Map<number, ReturnType<typeof factsOf>>();

  constructor(field: Contender[], places: number[]) {
    for (const group of scoreGroups(field, places))
      for (const [index, place] of group.entries())
        this.facts.set(place, factsOf(field[place]!, index, group.length));
  }

  haveMet([high, low]: Couple): boolean {
    return this.facts.get(high)!.met.has(low);
  }

  /** How many of the two must have a side that they are barred from. */
  breaches([high, low]: Couple): number {
    const [one, other] = [this.facts.get(high)!, this.facts.get(low)!];
    return Math.min(one.barredFrom1 + other.barredFrom2, one.barredFrom2 + other.barredFrom1);
  }

  of(couple: Couple): number {
    const [high, low] = [this.facts.get(couple[0])!, this.facts.get(couple[1])!];
    const gap = high.halves - low.halves;
    const isSameHalf = gap === 0 && high.half * low.half > 0;
    // Within a group the nth of the top half meets the nth of the bottom. Across two, the last meets the first.
    const offset =
      gap === 0 ? low.index - high.index - Math.floor(high.size / 2) : high.size - 1 - high.index + low.index;
    return (
      SIDE_BREACH * this.breaches(couple) +
      SCORE_GAP * gap +
      SQUARED_SCORE_GAP * gap ** 2 +
      SAME_HALF * Number(isSameHalf) +
      SAME_DUE * Number(high.due * low.due > 0) +
      (gap === 0 ? offset ** 2 : offset)
    );
  }
}

function factsOf(contender: Contender, index: number, size: number) {
  return {
    halves: contender.halves,
    met: new Set(contender.met),
    barredFrom1: Number(isBarredFrom(contender, 1)),
    barredFrom2: Number(isBarredFrom(contender, 2)),
    due: claimToSide1(contender),
    index,
    size,
    /** The middle one of an odd group is in neither. */
    half: Math.sign(2 * index - (size - 1)),
  };
}
