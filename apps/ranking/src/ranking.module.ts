import { Module } from '@nestjs/common';
import { HeldLists } from './queries/held-lists.js';
import { HistoryController } from './queries/history.controller.js';
import { LeaderboardController } from './queries/leaderboard.controller.js';
import { MendingController } from './queries/mending.controller.js';
import { SeasonsController } from './queries/seasons.controller.js';
import { Serving } from './queries/serving.js';
import { StandingsController } from './queries/standings.controller.js';
import { Builder } from './rebuild/builder.js';
import { Drafts } from './rebuild/drafts.js';
import { RankingRebuilds } from './rebuild/ranking.rebuilds.js';
import { RebuildRecord } from './rebuild/rebuild-record.js';
import { RebuildChore } from './rebuild/rebuild.chore.js';
import { Editions } from './views/editions.js';
import { LiveViewController } from './views/live-view.controller.js';

@Module({
  controllers: [
    LiveViewController,
    LeaderboardController,
    StandingsController,
    HistoryController,
    SeasonsController,
    MendingController,
  ],
  providers: [Editions, Serving, HeldLists, Drafts, Builder, RebuildRecord, RebuildChore, RankingRebuilds],
  exports: [RankingRebuilds],
})
export class RankingModule {}
