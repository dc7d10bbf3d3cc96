import type { BoardOrder, History, Outcome, Season, Standing } from '../api/ranking.schema.js';
import { type Page, type PageRequest, query } from '../call.js';

export type StandingRecord = Omit<Standing, 'player'> & { playerId: string };

/** `opponentId` is null for the bot. */
export type HistoryRecord = Omit<History, 'opponent'> & { opponentId: string | null };

interface Ordering {
  by: BoardOrder;
  season?: string;
}

export const rankingCalls = {
  /** `around` is a player's id. A board that is no installed game and has no rows is `not_found`. */
  leaderboard: query<
    PageRequest & Ordering & { board: string; around?: string },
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
};

/** Names the rebuild that is done once ranking serves every correction and season up to this position. */
export function correctionRebuildId(battlesPosition: number): string {
  return `ranking-at-${battlesPosition}`;
}
