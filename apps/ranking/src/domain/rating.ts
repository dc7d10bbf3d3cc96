import type { Outcome, Pair } from '@duelog/contracts';
import {
  afterEmptyPeriods,
  afterPeriod,
  periodsUntilProvisional,
  type Skill,
  STARTING_SKILL,
} from './glicko.js';

const WEEK_MS = 7 * 86_400_000;

/** All that a player's next match in one table is rated from. */
export interface Rating extends Skill {
  /** The latest end of a rated match. */
  ratedAtMs: number | null;
}

export const STARTING_RATING: Rating = { ...STARTING_SKILL, ratedAtMs: null };

/** What one match does to its sides' ratings in one table. */
export interface Step {
  season: string | null;
  before: Pair<Rating>;
  after: Pair<Rating>;
}

/** Each side is rated against the other as it stood before the match. */
export function rate(before: Pair<Rating>, firstsOutcome: Outcome, endedAtMs: number): Pair<Rating> {
  const points = firstsOutcome === 'win' ? 1 : firstsOutcome === 'draw' ? 0.5 : 0;
  const [first, second] = [skillAt(before[0], endedAtMs), skillAt(before[1], endedAtMs)];
  return [
    ratedAt(afterPeriod(first, [{ opponent: second, points }]), before[0], endedAtMs),
    ratedAt(afterPeriod(second, [{ opponent: first, points: 1 - points }]), before[1], endedAtMs),
  ];
}

/** When idle weeks will have made a rating provisional. Null if it is so already. */
export function establishedUntilMs(rating: Rating): number | null {
  const weeks = periodsUntilProvisional(rating);
  return weeks === 0 || rating.ratedAtMs === null ? null : rating.ratedAtMs + weeks * WEEK_MS;
}

export function isSameRating(one: Rating, other: Rating): boolean {
  return (
    one.rating === other.rating &&
    one.deviation === other.deviation &&
    one.volatility === other.volatility &&
    one.ratedAtMs === other.ratedAtMs
  );
}

function skillAt(rating: Rating, atMs: number): Skill {
  const idleWeeks = Math.floor((atMs - (rating.ratedAtMs ?? atMs)) / WEEK_MS);
  return idleWeeks > 0 ? afterEmptyPeriods(rating, idleWeeks) : rating;
}

function ratedAt({ rating, deviation, volatility }: Skill, { ratedAtMs }: Rating, endedAtMs: number): Rating {
  // A result recorded late can be dated before the last one. It must not make an active player look idle.
  return { rating, deviation, volatility, ratedAtMs: Math.max(ratedAtMs ?? endedAtMs, endedAtMs) };
}
