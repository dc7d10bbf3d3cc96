import { defineView, listIndexes } from '@duelog/event-log';
import type { Entry } from '../domain/scorebook.js';

export interface HistoryRow extends Entry {
  /** Grows in the order of battles' log, so inserts only append. */
  _id: number;
}

export const historyLists = listIndexes(['opponentId', 'game'], { outcome: 1, _id: 1 }, { playerId: 1 });

export const historyView = defineView<HistoryRow>('history', ...historyLists.all);

export function historyRow(_id: number, entry: Entry): HistoryRow {
  // Field by field: a rebuild makes millions, and a spread takes V8 several times as long.
  return {
    _id,
    playerId: entry.playerId,
    matchId: entry.matchId,
    game: entry.game,
    opponentId: entry.opponentId,
    outcome: entry.outcome,
    ranked: entry.ranked,
    scoreChange: entry.scoreChange,
    scoreAfter: entry.scoreAfter,
    endedAt: entry.endedAt,
    ratingBefore: entry.ratingBefore,
    ratingAfter: entry.ratingAfter,
  };
}
