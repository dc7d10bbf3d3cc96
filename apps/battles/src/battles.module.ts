import { Module } from '@nestjs/common';
import { CorrectionsController } from './commands/corrections.controller.js';
import { PastResultsController } from './commands/past-results.controller.js';
import { PlayingController } from './commands/playing.controller.js';
import { FeedController } from './queries/feed.controller.js';
import { MatchRecords } from './queries/match-records.js';
import { MatchesController } from './queries/matches.controller.js';
import { MatchesReaction } from './reactions/matches.reaction.js';
import { MatchesView } from './views/matches.view.js';

@Module({
  controllers: [
    PlayingController,
    PastResultsController,
    CorrectionsController,
    MatchesController,
    FeedController,
    MatchesReaction,
    MatchesView,
  ],
  providers: [MatchRecords],
})
export class BattlesModule {}
