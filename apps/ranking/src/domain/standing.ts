import { boardOrderSchema, type Outcome, OVERALL_BOARD, STARTING_SCORE } from '@duelog/contracts';
import { type Rating, STARTING_RATING } from './rating.js';

/** A game's board or `overall`, for one season or, where that is null, for all time. */
export interface Table {
  board: string;
  season: string | null;
}

export const ALL_TIME_OVERALL: Table = { board: OVERALL_BOARD, season: null };

/** `established` is the order of ratings, without the provisional ones. */
export const ORDERS = [...boardOrderSchema.options, 'established'] as const;
export type Order = (typeof ORDERS)[number];

export type Membership = 'listed' | 'guest' | 'banned' | 'deleted';

/** One player's line in one table. */
export interface Standing extends Table {
  playerId: string;
  /** A player who is not listed keeps their standings, which go on counting out of sight. */
  membership: Membership;
  /** Only on the all-time overall standing, the one that a player keeps when they are merged away. */
  isMerged: boolean;
  score: number;
  wins: number;
  losses: number;
  draws: number;
  lastPlayedAtMs: number | null;
  /** Null on `overall`, which spans games. */
  skill: Rating | null;
  /** Null unless the rating was established at the views' hour. A query must leave out those that have lapsed since. */
  establishedUntilMs: number | null;
}

export function freshStanding(playerId: string, { board, season }: Table, membership: Membership): Standing {
  return {
    playerId,
    board,
    season,
    membership,
    isMerged: false,
    score: STARTING_SCORE,
    wins: 0,
    losses: 0,
    draws: 0,
    lastPlayedAtMs: null,
    skill: board === OVERALL_BOARD ? null : STARTING_RATING,
    establishedUntilMs: null,
  };
}

export function hasPlayed({ wins, losses, draws }: Standing): boolean {
  return wins + losses + draws > 0;
}

/** Everyone is on the all-time overall board, and on any other only with a match that counts there. */
export function belongs(standing: Standing): boolean {
  return hasPlayed(standing) || (standing.board === OVERALL_BOARD && standing.season === null);
}

/** The whole number that places a standing in an order. Undefined if it has no place there. */
export function valueOf(standing: Standing, by: Order): number | undefined {
  if (standing.membership !== 'listed' || standing.isMerged) return undefined;
  if (by === 'score' || by === 'wins') return standing[by];
  return by === 'rating' || standing.establishedUntilMs !== null ? roundedRating(standing) : undefined;
}

export function roundedRating({ skill }: Standing): number | undefined {
  return skill ? Math.round(skill.rating) : undefined;
}

export function scoreChangeOf(outcome: Outcome, ranked: boolean): number {
  return !ranked || outcome === 'draw' ? 0 : outcome === 'win' ? 1 : -1;
}

/** Counts a match, or with a `sign` of -1 takes it back. */
export function tally(standing: Standing, outcome: Outcome, ranked: boolean, sign: 1 | -1): void {
  standing.score += sign * scoreChangeOf(outcome, ranked);
  standing[outcome === 'win' ? 'wins' : outcome === 'loss' ? 'losses' : 'draws'] += sign;
}
