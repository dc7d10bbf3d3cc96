import { Games } from '@duelog/game-kit/installed';
import { Runtime } from '@duelog/service-kit';
import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD } from '@nestjs/core';
import { ROUTE_CONTROLLERS } from './all-routes.js';
import { AdmissionGuard } from './callers/admission.guard.js';
import { Credentials } from './callers/credentials.js';
import { Profiles } from './games/profiles.js';
import { PublicAddress } from './http/public-address.js';
import { Downloads } from './limits/downloads.js';
import { RateLimits } from './limits/rate-limits.js';
import { Matches } from './matches/matches.js';
import { Challenges } from './matchmaking/challenges.js';
import { LogSearch } from './operations/log-search.js';
import { Previews } from './operations/previews.js';
import { Accounts } from './players/accounts.js';
import { Directory } from './players/directory.js';
import { ProblemFilter } from './problems/problem.filter.js';
import { Rankings } from './rankings/rankings.js';
import { Services } from './services/services.js';
import { Statuses } from './services/statuses.js';
import { Entrance } from './sign-in/entrance.js';
import { OpenId } from './sign-in/open-id.js';
import { CurrentSite } from './site/current-site.js';
import { LogTails } from './streams/log-tails.js';
import { MatchPushes } from './streams/match-pushes.js';
import { OpenStreams } from './streams/open-streams.js';
import { SeatPushes } from './streams/seat-pushes.js';
import { StreamReports } from './streams/stream-reports.js';
import { Subscribers } from './streams/subscribers.js';
import { SocketMoves } from './tables/socket-moves.js';
import { Spectators } from './tables/spectators.js';
import { TablePushes } from './tables/table-pushes.js';
import { Tables } from './tables/tables.js';
import { TimeKeeper } from './tables/time-keeper.js';
import { TournamentPushes } from './tournaments/tournament-pushes.js';
import { Tournaments } from './tournaments/tournaments.js';

/**
 * A request passes the guard, has its input checked against its route by `@Serves`, and reaches the
 * handler beside that route, which calls the services. Whatever is thrown on the way ends in the filter.
 */
@Module({
  controllers: ROUTE_CONTROLLERS,
  providers: [
    { provide: APP_GUARD, useClass: AdmissionGuard },
    { provide: APP_FILTER, useClass: ProblemFilter },
    Downloads,
    Services,
    Statuses,
    Credentials,
    Entrance,
    OpenId,
    PublicAddress,
    LogSearch,
    Previews,
    Profiles,
    CurrentSite,
    RateLimits,
    Matches,
    Challenges,
    Accounts,
    Directory,
    Rankings,
    LogTails,
    MatchPushes,
    OpenStreams,
    SeatPushes,
    StreamReports,
    Subscribers,
    Tables,
    TablePushes,
    Spectators,
    SocketMoves,
    TimeKeeper,
    Tournaments,
    TournamentPushes,
  ],
})
export class GatewayModule {
  static around(runtime: Runtime): DynamicModule {
    return {
      module: GatewayModule,
      providers: [
        { provide: Runtime, useValue: runtime },
        { provide: Games, useValue: runtime.games },
      ],
    };
  }
}
