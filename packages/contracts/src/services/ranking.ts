import type { RatingMove } from '../api/amendment.schema.js';
import type { BoardOrder, History, Outcome, Season, Standing } from '../api/ranking.schema.js';
import { type Page, type PageRequest, query } from '../call.js';
import type { Amendment } from './amendments.js';

export type StandingRecord = Omit<Standing, 'player'> & { playerId: string };

/** `opponentId` is null for the bot. */
export type HistoryRecord = Omit<History, 'opponent'> & { opponentId: string | null };

export type RatingMoveRecord = Omit<RatingMove, 'player'> & { playerId: string };

interface Ordering {
  by: BoardOrder;
  season?: string;
  established?: boolean;
}

export const rankingCalls = {
  /**
   * `around` is a player's id. A board that is no installed game and has no rows is `not_found`, unless the caller
   * knows that it `isDefined`: ranking keeps no copy of the site.
   */
  leaderboard: query<
    PageRequest & Ordering & { board: string; around?: string; isDefined?: boolean },
    Page<StandingRecord> & { total: number }
  >('ranking.leaderboard'),
  standings: query<Ordering & { playerId: string }, (StandingRecord & { board: string })[]>(
    'ranking.standings',
  ),
  /** `opponentId` may be `bot`. */
  history: query<
    PageRequest & { playerId: string; game?: string; outcome?: Outcome; opponentId?: string },
    Page<HistoryRecord>
  >('ranking.history'),
  /** Overall scores, in the order asked. A player that ranking has not met has the starting score. */
  scores: query<{ playerIds: string[] }, number[]>('ranking.scores'),
  /** The starting rating for a player who has none. */
  rating: query<{ playerId: string; game: string }, number>('ranking.rating'),
  seasons: query<PageRequest, Page<Season>>('ranking.seasons'),
  /** Whose ratings these would move. Null if they reach back too far, or earlier ones have yet to be applied. */
  preview: query<{ amendments: Amendment[] }, { moves: RatingMoveRecord[]; total: number } | null>(
    'ranking.preview',
  ),
  /** False while a late result in one of these games, up to a position of battles' log, waits for a rebuild. */
  hasRated: query<{ games: string[]; position: number }, boolean>('ranking.hasRated'),
};

/** Names the rebuild that is done once ranking serves every amendment and late result up to this position. */
export function correctionRebuildId(battlesPosition: number): string {
  return `ranking-at-${battlesPosition}`;
}

/** The same for a merge or its undoing, by its position in accounts' log: battles follows a moment later. */
export function mergeRebuildId(accountsPosition: number): string {
  return `ranking-merge-${accountsPosition}`;
}
