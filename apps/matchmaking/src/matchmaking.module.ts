import { SiteView } from '@duelog/service-kit';
import { Module } from '@nestjs/common';
import { DelaysChore } from './chores/delays.chore.js';
import { Queue } from './chores/queue.js';
import { ChallengesController } from './commands/challenges.controller.js';
import { InvitationsController } from './commands/invitations.controller.js';
import { OpponentDraw } from './commands/opponent-draw.js';
import { PreferencesController } from './commands/preferences.controller.js';
import { StartMatchController } from './commands/start-match.controller.js';
import { Starter } from './commands/starter.js';
import { TicketsController } from './commands/tickets.controller.js';
import { TournamentGames } from './commands/tournament-games.js';
import { SeatsController } from './queries/seats.controller.js';
import { SeatsReaction } from './reactions/seats.reaction.js';
import { TournamentsReaction } from './reactions/tournaments.reaction.js';
import { ChallengesView } from './views/challenges.view.js';
import { DelaysView } from './views/delays.view.js';
import { RosterView } from './views/roster.view.js';
import { TicketsView } from './views/tickets.view.js';

@Module({
  controllers: [
    StartMatchController,
    TicketsController,
    ChallengesController,
    InvitationsController,
    PreferencesController,
    SeatsController,
    SeatsReaction,
    TournamentsReaction,
    DelaysView,
    RosterView,
    TicketsView,
    ChallengesView,
    SiteView,
  ],
  providers: [Starter, OpponentDraw, Queue, TournamentGames, DelaysChore],
})
export class MatchmakingModule {}
