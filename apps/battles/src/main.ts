import { type Running, type Runtime, startService } from '@duelog/service-kit';
import { BattlesModule } from './battles.module.js';
import { matchStream } from './domain/match.js';
import { matchesView } from './views/matches.view.js';

export function start(runtime: Runtime): Promise<Running> {
  return startService(runtime, {
    name: 'battles',
    module: BattlesModule,
    streams: [matchStream],
    views: [matchesView],
    viewsVersion: 1,
  });
}
