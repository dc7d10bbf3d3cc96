import { gameRoutes } from '../games/games.routes.js';
import { characterRoutes } from '../games/jedi-vs-sith/character.routes.js';
import { stefamonRoutes } from '../games/stefamon/stefamon.routes.js';
import { matchRoutes } from '../matches/matches.routes.js';
import { matchmakingRoutes } from '../matchmaking/matchmaking.routes.js';
import { moderationRoutes } from '../operations/moderation.routes.js';
import { operationRoutes } from '../operations/operations.routes.js';
import { meRoutes } from '../players/me.routes.js';
import { playerRoutes } from '../players/players.routes.js';
import { sessionRoutes } from '../players/sessions.routes.js';
import { rankingRoutes } from '../rankings/rankings.routes.js';
import type { Route } from '../routing/route.js';
import { streamRoutes } from '../streams/streams.routes.js';

export const ALL_ROUTES: Route[] = [
  playerRoutes,
  meRoutes,
  sessionRoutes,
  matchRoutes,
  matchmakingRoutes,
  rankingRoutes,
  streamRoutes,
  gameRoutes,
  stefamonRoutes,
  characterRoutes,
  operationRoutes,
  moderationRoutes,
].flatMap((routes) => Object.values<Route>(routes));
