import { SiteView } from '@duelog/service-kit';
import { Module } from '@nestjs/common';
import { DeadlinesChore } from './chores/deadlines.chore.js';
import { CorrectionsController } from './commands/corrections.controller.js';
import { LongCorrections } from './commands/long-corrections.js';
import { MergesController } from './commands/merges.controller.js';
import { OpenMatches } from './commands/open-matches.js';
import { PastResultsController } from './commands/past-results.controller.js';
import { ReportsController } from './commands/reports.controller.js';
import { SiteController } from './commands/site.controller.js';
import { VoidsController } from './commands/voids.controller.js';
import { AllMatches } from './queries/all-matches.js';
import { DisputesController } from './queries/disputes.controller.js';
import { FeedController } from './queries/feed.controller.js';
import { ImportsController } from './queries/imports.controller.js';
import { MatchQueriesController } from './queries/match-queries.controller.js';
import { MatchRecordController, MatchRecords } from './queries/match-records.js';
import { MergedPlayers } from './queries/merged-players.js';
import { VerificationController } from './queries/verification.controller.js';
import { MatchesReaction } from './reactions/matches.reaction.js';
import { TournamentsReaction } from './reactions/tournaments.reaction.js';
import { EarlyEndings } from './tables/early-endings.js';
import { MovesController } from './tables/moves.controller.js';
import { TableKeeper } from './tables/table-keeper.js';
import { TableOpenings } from './tables/table-openings.js';
import { TableQueriesController } from './tables/table-queries.controller.js';
import { TableRecords } from './tables/table-records.js';
import { TableTime } from './tables/table-time.js';
import { Tables } from './tables/tables.js';
import { TablesReaction } from './tables/tables.reaction.js';
import { AmendmentsView } from './views/amendments.view.js';
import { DisputesView } from './views/disputes.view.js';
import { MatchesView } from './views/matches.view.js';

@Module({
  controllers: [
    ReportsController,
    PastResultsController,
    CorrectionsController,
    VoidsController,
    MergesController,
    MatchRecordController,
    MatchQueriesController,
    ImportsController,
    DisputesController,
    VerificationController,
    FeedController,
    MatchesReaction,
    TournamentsReaction,
    MatchesView,
    DisputesView,
    AmendmentsView,
    MovesController,
    TableQueriesController,
    TableKeeper,
    TablesReaction,
    SiteView,
    SiteController,
  ],
  providers: [
    AllMatches,
    MatchRecords,
    OpenMatches,
    MergedPlayers,
    LongCorrections,
    DeadlinesChore,
    Tables,
    TableRecords,
    TableTime,
    TableOpenings,
    EarlyEndings,
  ],
})
export class BattlesModule {}
