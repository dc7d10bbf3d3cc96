import { type BoardOrder, OVERALL_BOARD, STARTING_SCORE } from '@duelog/contracts';
import { afterEmptyPeriods, afterPeriod, type Skill, STARTING_SKILL } from './glicko.js';

const WEEK_MS = 7 * 86_400_000;

export type Played = 'win' | 'loss' | 'draw';

export const SCORE_CHANGE: Record<Played, number> = { win: 1, loss: -1, draw: 0 };
const POINTS: Record<Played, number> = { win: 1, loss: 0, draw: 0.5 };

/** A game's board or `overall`, for one season or, where that is null, for all time. */
export interface Table {
  board: string;
  season: string | null;
}

export const ALL_TIME_OVERALL: Table = { board: OVERALL_BOARD, season: null };

export type Membership = 'listed' | 'banned' | 'deleted';

/** One player's line in one table. */
export interface Standing extends Table {
  playerId: string;
  /** A player who is not listed keeps their standings, which go on counting out of sight. */
  membership: Membership;
  score: number;
  wins: number;
  losses: number;
  draws: number;
  /** Null on `overall`, which spans games. */
  skill: Skill | null;
  /** The latest end of a rated match. */
  ratedAtMs: number | null;
}

export function freshStanding(playerId: string, { board, season }: Table, membership: Membership): Standing {
  const skill = board === OVERALL_BOARD ? null : STARTING_SKILL;
  const score = STARTING_SCORE;
  return { playerId, board, season, membership, score, wins: 0, losses: 0, draws: 0, skill, ratedAtMs: null };
}

/** The whole number that places a standing in an order. Undefined if it has no place there. */
export function valueOf(standing: Standing, by: BoardOrder): number | undefined {
  if (standing.membership !== 'listed') return undefined;
  return by === 'rating' ? roundedRating(standing) : standing[by];
}

export function roundedRating({ skill }: Standing): number | undefined {
  return skill ? Math.round(skill.rating) : undefined;
}

/** After a match against the bot, which moves no score or rating. */
export function afterBotMatch(standing: Standing, played: Played): Standing {
  // Field by field: a rebuild makes millions, and a spread takes V8 several times as long.
  return {
    playerId: standing.playerId,
    board: standing.board,
    season: standing.season,
    membership: standing.membership,
    score: standing.score,
    wins: standing.wins + Number(played === 'win'),
    losses: standing.losses + Number(played === 'loss'),
    draws: standing.draws + Number(played === 'draw'),
    skill: standing.skill,
    ratedAtMs: standing.ratedAtMs,
  };
}

/** `opponent` is the other side's standing in the same table, before the match. */
export function afterRankedMatch(
  standing: Standing,
  played: Played,
  opponent: Standing,
  endedAtMs: number,
): Standing {
  const next = afterBotMatch(standing, played);
  next.score += SCORE_CHANGE[played];
  const own = skillAt(standing, endedAtMs);
  const theirs = skillAt(opponent, endedAtMs);
  if (own && theirs) {
    next.skill = afterPeriod(own, [{ opponent: theirs, points: POINTS[played] }]);
    // A result recorded late can be dated before the last one. It must not make an active player look idle.
    next.ratedAtMs = Math.max(standing.ratedAtMs ?? endedAtMs, endedAtMs);
  }
  return next;
}

function skillAt({ skill, ratedAtMs }: Standing, atMs: number): Skill | null {
  const idleWeeks = Math.floor((atMs - (ratedAtMs ?? atMs)) / WEEK_MS);
  return skill && idleWeeks > 0 ? afterEmptyPeriods(skill, idleWeeks) : skill;
}
