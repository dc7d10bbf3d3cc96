import { BOT, type Outcome, type Pair } from '@duelog/contracts';
import { type Facts, type Match, sidesOf } from './match.js';
import type { Rating, Step } from './rating.js';
import { scoreChangeOf } from './standing.js';

type Packed = [rating: number, deviation: number, volatility: number, ratedAtMs: number | null];

/** Both sides' exact ratings before a match, in one table. It is flat, since millions are stored. */
type Prior = [season: string | null, ...Packed, ...Packed];

/** What a match is rated again from. Only its first entry has it. */
export interface Basis extends Pick<Facts, 'result' | 'weight'> {
  /** Absent if they are the entry's player and then its opponent. */
  namedIds?: Facts['namedIds'];
  priors: Prior[];
}

/** A match as one of its players' history shows it. */
export interface Entry {
  /** Grows in the order of battles' log, so inserts only append. */
  _id: number;
  playerId: string;
  matchId: string;
  game: string;
  /** `BOT.id` for the bot. */
  opponentId: string;
  outcome: Outcome;
  ranked: boolean;
  scoreChange: number;
  scoreAfter: number;
  ratingBefore?: number;
  ratingAfter?: number;
  endedAt: Date;
  basis?: Basis;
}

/** `steps` begin with the one for all time. */
export function entriesOf(
  match: Match,
  steps: readonly Step[],
  scoreOf: (playerId: string) => number,
): Entry[] {
  const { facts, playerIds, outcomes, ranked } = match;
  const [allTime] = steps;
  return sidesOf(match).map((side, index) => ({
    _id: facts.id + side,
    playerId: playerIds[side]!,
    matchId: facts.matchId,
    game: facts.game,
    opponentId: playerIds[1 - side] ?? BOT.id,
    outcome: outcomes[side],
    ranked,
    scoreChange: scoreChangeOf(outcomes[side], ranked),
    scoreAfter: scoreOf(playerIds[side]!),
    ratingBefore: allTime && Math.round(allTime.before[side].rating),
    ratingAfter: allTime && Math.round(allTime.after[side].rating),
    endedAt: new Date(facts.endedAtMs),
    basis: index === 0 ? basisOf(match, steps) : undefined,
  }));
}

export function factsIn({ _id, matchId, game, playerId, opponentId, endedAt, basis }: Entry): Facts {
  const { result, weight, namedIds = [playerId, opponentId === BOT.id ? null : opponentId] } = basis!;
  return { id: matchIdOf(_id), matchId, game, namedIds, result, weight, endedAtMs: endedAt.getTime() };
}

/** The `id` of the facts that an entry belongs to. */
export function matchIdOf(entryId: number): number {
  return entryId - (entryId % 2);
}

export function packPriors(steps: readonly Step[]): Prior[] {
  const packed = (side: Rating): Packed => [side.rating, side.deviation, side.volatility, side.ratedAtMs];
  return steps.map(({ season, before }) => [season, ...packed(before[0]), ...packed(before[1])]);
}

export function priorsIn({ basis }: Entry): Omit<Step, 'after'>[] {
  return basis!.priors.map((prior) => {
    const before: Pair<Rating> = [
      { rating: prior[1], deviation: prior[2], volatility: prior[3], ratedAtMs: prior[4] },
      { rating: prior[5], deviation: prior[6], volatility: prior[7], ratedAtMs: prior[8] },
    ];
    return { season: prior[0], before };
  });
}

function basisOf({ facts: { result, weight, namedIds }, playerIds }: Match, steps: readonly Step[]): Basis {
  const isPlain = namedIds[0] !== null && namedIds[0] === playerIds[0] && namedIds[1] === playerIds[1];
  return { result, weight, namedIds: isPlain ? undefined : namedIds, priors: packPriors(steps) };
}
