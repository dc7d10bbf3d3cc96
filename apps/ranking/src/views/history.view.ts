import { defineView } from '@duelog/event-log';
import type { Entry } from '../domain/scorebook.js';

export interface HistoryRow extends Entry {
  /** Grows in the order of battles' log, so inserts only append. */
  _id: number;
}

// A query names every game and outcome that it does not filter by, and MongoDB merges those runs of the
// index by `_id`. So two indexes serve all eight combinations of filters, each at the cost of its page.
export const BY_PLAYER = { playerId: 1, game: 1, outcome: 1, _id: 1 } as const;
export const BY_OPPONENT = { playerId: 1, opponentId: 1, game: 1, outcome: 1, _id: 1 } as const;

export const historyView = defineView<HistoryRow>('history', [BY_PLAYER], [BY_OPPONENT]);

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
