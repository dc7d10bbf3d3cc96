import { type Runtime, type ServiceDefinition, startService } from '@duelog/service-kit';
import { AccountsModule } from './accounts.module.js';
import { keyringStream } from './domain/keyring.js';
import { playerStream } from './domain/player.js';

export const service: ServiceDefinition = {
  name: 'accounts',
  module: AccountsModule,
  streams: { accounts: [playerStream, keyringStream] },
  viewsVersion: 3,
  erasingEvents: ['PlayerRenamed', 'PlayerDeleted'],
};

export const start = (runtime: Runtime) => startService(runtime, service);
