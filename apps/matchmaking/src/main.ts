import { type Running, type Runtime, startService } from '@duelog/service-kit';
import { rivalryStream } from './domain/rivalry.js';
import { seatStream } from './domain/seat.js';
import { MatchmakingModule } from './matchmaking.module.js';
import { challengesView } from './views/challenges.view.js';
import { kitsView, presenceView } from './views/roster.view.js';
import { ticketsView } from './views/tickets.view.js';

export function start(runtime: Runtime): Promise<Running> {
  return startService(runtime, {
    name: 'matchmaking',
    module: MatchmakingModule,
    streams: [seatStream, rivalryStream],
    views: [presenceView, kitsView, ticketsView, challengesView],
    viewsVersion: 1,
  });
}
