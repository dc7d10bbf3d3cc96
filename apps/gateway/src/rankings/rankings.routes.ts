import {
  boardStandingSchema,
  historyQuerySchema,
  historySchema,
  itemsSchema,
  leaderboardQuerySchema,
  leaderboardSchema,
  pageQuerySchema,
  pageSchema,
  seasonSchema,
  standingsQuerySchema,
} from '@duelog/contracts';
import { defineRoutes } from '../routing/route.js';

export const rankingRoutes = defineRoutes('Rankings', {
  getLeaderboard: {
    method: 'GET',
    path: '/leaderboards/{board}',
    summary: "Read a board: overall, or a game's id",
    callers: ['anonymous'],
    query: leaderboardQuerySchema,
    answer: leaderboardSchema,
    csv: true,
  },
  getStandings: {
    method: 'GET',
    path: '/players/{player}/standings',
    summary: "Get a player's place on every board",
    callers: ['anonymous'],
    query: standingsQuerySchema,
    answer: itemsSchema(boardStandingSchema),
  },
  getHistory: {
    method: 'GET',
    path: '/players/{player}/matches',
    summary: "List a player's matches, the last recorded first",
    callers: ['anonymous'],
    query: historyQuerySchema,
    answer: pageSchema(historySchema),
    csv: true,
  },
  listSeasons: {
    method: 'GET',
    path: '/seasons',
    summary: 'List seasons',
    callers: ['anonymous'],
    query: pageQuerySchema,
    answer: pageSchema(seasonSchema),
  },
});
