import { GameRegistry } from '@duelog/game-kit';
import { Runtime } from '@duelog/service-kit';
import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD } from '@nestjs/core';
import { Backends } from './backends/backends.js';
import { ChainFollower } from './backends/chain-follower.js';
import { Services } from './backends/services.js';
import { Statuses } from './backends/statuses.js';
import { CallerGuard } from './callers/caller.guard.js';
import { Credentials } from './callers/credentials.js';
import { GamesController } from './games/games.controller.js';
import { CharacterController } from './games/jedi-vs-sith/character.controller.js';
import { Profiles } from './games/profiles.js';
import { StefamonController } from './games/stefamon/stefamon.controller.js';
import { Downloads } from './limits/downloads.js';
import { OverloadGuard } from './limits/overload.guard.js';
import { RateLimits } from './limits/rate-limits.js';
import { MatchesController } from './matches/matches.controller.js';
import { Matches } from './matches/matches.js';
import { ResultsController } from './matches/results.controller.js';
import { ChallengesController } from './matchmaking/challenges.controller.js';
import { Challenges } from './matchmaking/challenges.js';
import { OpponentsController } from './matchmaking/opponents.controller.js';
import { QueueController } from './matchmaking/queue.controller.js';
import { CorrectionsController } from './operations/corrections.controller.js';
import { HealthController } from './operations/health.controller.js';
import { ModerationController } from './operations/moderation.controller.js';
import { RebuildsController } from './operations/rebuilds.controller.js';
import { Accounts } from './players/accounts.js';
import { Directory } from './players/directory.js';
import { ExportController } from './players/export.controller.js';
import { MeController } from './players/me.controller.js';
import { PlayersController } from './players/players.controller.js';
import { SessionsController } from './players/sessions.controller.js';
import { ProblemFilter } from './problems/problem.filter.js';
import { RankingsController } from './rankings/rankings.controller.js';
import { Rankings } from './rankings/rankings.js';
import { FeedController } from './streams/feed.controller.js';
import { LogTails } from './streams/log-tails.js';
import { MatchPushes } from './streams/match-pushes.js';
import { OpenStreams } from './streams/open-streams.js';
import { PlayerEventsController } from './streams/player-events.controller.js';
import { SeatPushes } from './streams/seat-pushes.js';
import { Subscribers } from './streams/subscribers.js';

/**
 * A request passes the two guards, has its input checked against its route by `@Serves`, and reaches a
 * controller, which calls the services. Whatever is thrown on the way ends in the filter.
 */
@Module({
  controllers: [
    GamesController,
    CharacterController,
    StefamonController,
    MatchesController,
    ResultsController,
    ChallengesController,
    OpponentsController,
    QueueController,
    CorrectionsController,
    HealthController,
    ModerationController,
    RebuildsController,
    ExportController,
    MeController,
    PlayersController,
    SessionsController,
    RankingsController,
    FeedController,
    PlayerEventsController,
  ],
  providers: [
    { provide: APP_GUARD, useClass: OverloadGuard },
    { provide: APP_GUARD, useClass: CallerGuard },
    { provide: APP_FILTER, useClass: ProblemFilter },
    Backends,
    Downloads,
    ChainFollower,
    Services,
    Statuses,
    Credentials,
    Profiles,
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
    Subscribers,
  ],
})
export class GatewayModule {
  static around(runtime: Runtime): DynamicModule {
    return {
      module: GatewayModule,
      providers: [
        { provide: Runtime, useValue: runtime },
        { provide: GameRegistry, useValue: runtime.games },
      ],
    };
  }
}
