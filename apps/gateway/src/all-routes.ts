import type { Type } from '@nestjs/common';
import { GamesRoutes } from './games/games.routes.js';
import { CharacterRoutes } from './games/jedi-vs-sith/character.routes.js';
import { StefamonRoutes } from './games/stefamon/stefamon.routes.js';
import { ImportsRoutes } from './imports/imports.routes.js';
import { MatchQueriesRoutes } from './matches/match-queries.routes.js';
import { ReportsRoutes } from './matches/reports.routes.js';
import { ResultsRoutes } from './matches/results.routes.js';
import { StartMatchRoutes } from './matches/start-match.routes.js';
import { ChallengesRoutes } from './matchmaking/challenges.routes.js';
import { InvitationsRoutes } from './matchmaking/invitations.routes.js';
import { OpponentsRoutes } from './matchmaking/opponents.routes.js';
import { QueueRoutes } from './matchmaking/queue.routes.js';
import { CorrectionsRoutes } from './operations/corrections.routes.js';
import { DisputesRoutes } from './operations/disputes.routes.js';
import { EventsRoutes } from './operations/events.routes.js';
import { HealthRoutes } from './operations/health.routes.js';
import { KeysRoutes } from './operations/keys.routes.js';
import { MergesRoutes } from './operations/merges.routes.js';
import { ModerationRoutes } from './operations/moderation.routes.js';
import { RebuildsRoutes } from './operations/rebuilds.routes.js';
import { VoidsRoutes } from './operations/voids.routes.js';
import { ExportRoutes } from './players/export.routes.js';
import { MeRoutes } from './players/me.routes.js';
import { PlayersRoutes } from './players/players.routes.js';
import { SessionsRoutes } from './players/sessions.routes.js';
import { RankingsRoutes } from './rankings/rankings.routes.js';
import { type Route, routesOf } from './routing/route.js';
import { IdentitiesRoutes } from './sign-in/identities.routes.js';
import { OpenIdRoutes } from './sign-in/open-id.routes.js';
import { SiteRoutes } from './site/site.routes.js';
import { FeedRoutes } from './streams/feed.routes.js';
import { PlayerEventsRoutes } from './streams/player-events.routes.js';
import { SpectatorsRoutes } from './tables/spectators.routes.js';
import { TablesRoutes } from './tables/tables.routes.js';
import { RoundsRoutes } from './tournaments/rounds.routes.js';
import { TournamentsRoutes } from './tournaments/tournaments.routes.js';

/** In the order of the OpenAPI document. */
export const ROUTE_CONTROLLERS: Type[] = [
  PlayersRoutes,
  MeRoutes,
  ExportRoutes,
  SessionsRoutes,
  IdentitiesRoutes,
  OpenIdRoutes,
  StartMatchRoutes,
  MatchQueriesRoutes,
  ReportsRoutes,
  ResultsRoutes,
  ImportsRoutes,
  TablesRoutes,
  SpectatorsRoutes,
  OpponentsRoutes,
  QueueRoutes,
  ChallengesRoutes,
  InvitationsRoutes,
  RankingsRoutes,
  TournamentsRoutes,
  RoundsRoutes,
  PlayerEventsRoutes,
  FeedRoutes,
  GamesRoutes,
  SiteRoutes,
  StefamonRoutes,
  CharacterRoutes,
  HealthRoutes,
  RebuildsRoutes,
  CorrectionsRoutes,
  VoidsRoutes,
  MergesRoutes,
  DisputesRoutes,
  EventsRoutes,
  ModerationRoutes,
  KeysRoutes,
];

export const ALL_ROUTES: Route[] = ROUTE_CONTROLLERS.flatMap(routesOf);
