import { viewHandlersOf } from '@duelog/event-log';
import { type Replayable, type Running, type Runtime, startService } from '@duelog/service-kit';
import { BattlesModule } from './battles.module.js';
import { matchStream } from './domain/match.js';
import { MatchesView, matchesView } from './views/matches.view.js';

export const storage: Replayable = {
  name: 'battles',
  streams: [matchStream],
  views: [matchesView],
  viewsVersion: 1,
  viewHandlers: () => viewHandlersOf(new MatchesView()),
};

export function start(runtime: Runtime): Promise<Running> {
  return startService(runtime, { ...storage, module: BattlesModule });
}
