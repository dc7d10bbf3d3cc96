import type { Outcome, Pair } from '@duelog/contracts';
import { type Match, ratedTablesOf } from './match.js';
import { rate, type Rating, STARTING_RATING } from './rating.js';

const NUMBERS_PER_RATING = 4;

/**
 * Rates a whole history in the order of play, for a replay that meets it in the order of recording. Add every match,
 * call `rateAll`, and then take the same matches' priors in the same order. It holds about 100 bytes for each match
 * in each table, which is why it keeps columns of numbers and not objects.
 */
export class PlayOrder {
  private readonly seatByKey = new Map<string, number>();
  /** Two for each row. */
  private readonly seats: number[] = [];
  private readonly timesMs: number[] = [];
  private readonly outcomes: Outcome[] = [];
  private priors = new Float64Array();
  private taken = 0;

  add(match: Match): void {
    for (const { board, season } of ratedTablesOf(match)) {
      for (const playerId of match.playerIds) {
        const key = `${playerId}/${season ?? ''}/${board}`;
        if (!this.seatByKey.has(key)) this.seatByKey.set(key, this.seatByKey.size);
        this.seats.push(this.seatByKey.get(key)!);
      }
      this.timesMs.push(match.facts.endedAtMs);
      this.outcomes.push(match.outcomes[0]);
    }
  }

  /** Yields after each match, so that its caller can let other work run. */
  *rateAll(): Generator<void> {
    const { seats, timesMs, outcomes } = this;
    const ratings = Array<Rating>(this.seatByKey.size).fill(STARTING_RATING);
    this.priors = new Float64Array(seats.length * NUMBERS_PER_RATING);
    for (const row of [...timesMs.keys()].sort(
      (one, other) => timesMs[one]! - timesMs[other]! || one - other,
    )) {
      const [first, second] = [seats[2 * row]!, seats[2 * row + 1]!];
      const before: Pair<Rating> = [ratings[first]!, ratings[second]!];
      before.forEach(({ rating, deviation, volatility, ratedAtMs }, side) =>
        this.priors.set(
          [rating, deviation, volatility, ratedAtMs ?? NaN],
          (2 * row + side) * NUMBERS_PER_RATING,
        ),
      );
      [ratings[first], ratings[second]] = rate(before, outcomes[row]!, timesMs[row]!);
      yield;
    }
  }

  take(match: Match): Pair<Rating>[] {
    return ratedTablesOf(match).map(() => [this.next(), this.next()]);
  }

  private next(): Rating {
    const at = this.taken++ * NUMBERS_PER_RATING;
    const { priors } = this;
    const ratedAtMs = Number.isNaN(priors[at + 3]) ? null : priors[at + 3]!;
    return { rating: priors[at]!, deviation: priors[at + 1]!, volatility: priors[at + 2]!, ratedAtMs };
  }
}
