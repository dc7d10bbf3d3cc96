import { viewHandlersOf } from '@duelog/event-log';
import { type Replayable, type Running, type Runtime, startService } from '@duelog/service-kit';
import { AccountsModule } from './accounts.module.js';
import { playerStream } from './domain/player.js';
import { erasableReader } from './storage/erasables.js';
import { PlayersView, playersView } from './views/players.view.js';

export const storage: Replayable = {
  name: 'accounts',
  streams: [playerStream],
  views: [playersView],
  viewsVersion: 1,
  viewHandlers: (database) => viewHandlersOf(new PlayersView(erasableReader(database))),
  erasingEvents: ['PlayerRenamed', 'PlayerDeleted'],
};

export function start(runtime: Runtime): Promise<Running> {
  return startService(runtime, { ...storage, module: AccountsModule });
}
