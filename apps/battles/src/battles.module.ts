import { Module } from '@nestjs/common';
import { DeadlinesChore } from './chores/deadlines.chore.js';
import { CorrectionsController } from './commands/corrections.controller.js';
import { OpenMatches } from './commands/open-matches.js';
import { PastResultsController } from './commands/past-results.controller.js';
import { ReportsController } from './commands/reports.controller.js';
import { DisputesController } from './queries/disputes.controller.js';
import { FeedController } from './queries/feed.controller.js';
import { MatchQueriesController } from './queries/match-queries.controller.js';
import { MatchRecordController, MatchRecords } from './queries/match-records.js';
import { MatchesReaction } from './reactions/matches.reaction.js';
import { DisputesView } from './views/disputes.view.js';
import { MatchesView } from './views/matches.view.js';

@Module({
  controllers: [
    ReportsController,
    PastResultsController,
    CorrectionsController,
    MatchRecordController,
    MatchQueriesController,
    DisputesController,
    FeedController,
    MatchesReaction,
    MatchesView,
    DisputesView,
  ],
  providers: [MatchRecords, OpenMatches, DeadlinesChore],
})
export class BattlesModule {}
