import type { RatingOrder } from '@duelog/contracts';
import { type Match, ratedTablesOf } from './match.js';
import { isSameRating, rate, type Rating, type Step } from './rating.js';
import type { Table } from './standing.js';

/** A match as it was rated. */
export interface Rated {
  match: Match;
  priors: Omit<Step, 'after'>[];
}

export interface Seat {
  playerId: string;
  table: Table;
  rating: Rating;
}

export interface Rerating {
  /** Every rated match of one game from some place in its order on. */
  old: Rated[];
  oldOrder: RatingOrder;
  /** The matches that take their place. */
  next: Match[];
  nextOrder: RatingOrder;
  /** A rating as the old matches left it. */
  latest: (playerId: string, table: Table) => Rating;
}

const COMPARE: Record<RatingOrder, (one: Match, other: Match) => number> = {
  recorded: ({ facts: one }, { facts: other }) => one.id - other.id,
  played: ({ facts: one }, { facts: other }) => one.endedAtMs - other.endedAtMs || one.id - other.id,
};

/** Takes each player back to where they stood before the old matches, and rates the next ones from there. */
export function rateAgain({ old, oldOrder, next, nextOrder, latest }: Rerating) {
  const seats = new Map<string, Seat>();
  const seatOf = (playerId: string, table: Table, first?: Rating) => {
    const key = `${playerId}/${table.season ?? ''}`;
    if (!seats.has(key)) seats.set(key, { playerId, table, rating: first ?? latest(playerId, table) });
    return seats.get(key)!;
  };
  for (const { match, priors } of old.toSorted((one, other) => COMPARE[oldOrder](one.match, other.match))) {
    for (const { season, before } of priors)
      match.playerIds.forEach((id, side) => seatOf(id!, { board: match.facts.game, season }, before[side]));
  }

  const steps = new Map<number, Step[]>();
  for (const match of next.toSorted(COMPARE[nextOrder])) {
    const { playerIds, outcomes, facts } = match;
    const stepIn = (table: Table): Step => {
      const [first, second] = [seatOf(playerIds[0]!, table), seatOf(playerIds[1]!, table)];
      const before: Step['before'] = [first.rating, second.rating];
      const after = rate(before, outcomes[0], facts.endedAtMs);
      [first.rating, second.rating] = after;
      return { season: table.season, before, after };
    };
    steps.set(facts.id, ratedTablesOf(match).map(stepIn));
  }
  const moved = [...seats.values()].filter(
    ({ playerId, table, rating }) => !isSameRating(rating, latest(playerId, table)),
  );
  return { steps, moved };
}

export function hasSamePriors({ priors }: Rated, steps: readonly Step[]): boolean {
  return (
    priors.length === steps.length &&
    priors.every(({ season, before }, index) => {
      const step = steps[index]!;
      return season === step.season && before.every((side, at) => isSameRating(side, step.before[at]!));
    })
  );
}
