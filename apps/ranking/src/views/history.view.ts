import { bySubject, defineView, listIndexes } from '@duelog/event-log';
import type { Entry } from '../domain/entry.js';

export const historyLists = listIndexes(['opponentId', 'game'], { outcome: 1, _id: 1 }, { playerId: 1 });

/** One row of each match. */
export const WITH_BASIS = { basis: { $exists: true } } as const;

/** How a correction finds its match, and the matches of a game that follow it in either order. */
export const MATCHES_BY = {
  matchId: { matchId: 1 },
  recorded: { game: 1, _id: 1 },
  played: { game: 1, endedAt: 1 },
} as const;

export const historyView = bySubject(
  ({ playerId }) => playerId,
  defineView<Entry>(
    'history',
    ...historyLists.all,
    ...Object.values(MATCHES_BY).map((fields) => [fields, { partialFilterExpression: WITH_BASIS }] as const),
  ),
);
