import { SiteView } from '@duelog/service-kit';
import { Module } from '@nestjs/common';
import { RoundsChore } from './chores/rounds.chore.js';
import { OrganisingController } from './commands/organising.controller.js';
import { Tournaments } from './commands/tournaments.js';
import { Pairer } from './pairer.js';
import { TournamentsController } from './queries/tournaments.controller.js';
import { EntrantsReaction } from './reactions/entrants.reaction.js';
import { GamesReaction } from './reactions/games.reaction.js';
import { TournamentsView } from './views/tournaments.view.js';

@Module({
  controllers: [
    OrganisingController,
    TournamentsController,
    GamesReaction,
    EntrantsReaction,
    TournamentsView,
    SiteView,
  ],
  providers: [Tournaments, Pairer, RoundsChore],
})
export class TournamentsModule {}
