import { type Running, type Runtime, startService } from '@duelog/service-kit';
import { AccountsModule } from './accounts.module.js';
import { playerStream } from './domain/player.js';
import { playersView } from './views/players.view.js';

export function start(runtime: Runtime): Promise<Running> {
  return startService(runtime, {
    name: 'accounts',
    module: AccountsModule,
    streams: [playerStream],
    views: [playersView],
    viewsVersion: 1,
  });
}
