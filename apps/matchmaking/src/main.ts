import { viewHandlersOf } from '@duelog/event-log';
import { type Replayable, type Running, type Runtime, startService } from '@duelog/service-kit';
import { rivalryStream } from './domain/rivalry.js';
import { seatStream } from './domain/seat.js';
import { MatchmakingModule } from './matchmaking.module.js';
import { ChallengesView, challengesView } from './views/challenges.view.js';
import { kitsView, presenceView, RosterView } from './views/roster.view.js';
import { TicketsView, ticketsView } from './views/tickets.view.js';

export const storage: Replayable = {
  name: 'matchmaking',
  streams: [seatStream, rivalryStream],
  views: [presenceView, kitsView, ticketsView, challengesView],
  viewsVersion: 1,
  viewHandlers: () => [new RosterView(), new TicketsView(), new ChallengesView()].flatMap(viewHandlersOf),
};

export function start(runtime: Runtime): Promise<Running> {
  return startService(runtime, { ...storage, module: MatchmakingModule });
}
