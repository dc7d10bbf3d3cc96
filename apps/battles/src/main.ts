import { type Runtime, type ServiceDefinition, startService } from '@duelog/service-kit';
import { BattlesModule } from './battles.module.js';
import { matchStream } from './domain/match.js';
import { siteStream } from './domain/site.js';
import { tableStream } from './domain/tables/table.js';

export const service: ServiceDefinition = {
  name: 'battles',
  module: BattlesModule,
  streams: { battles: [matchStream, siteStream], moves: [tableStream] },

  viewsVersion: 3,
};

export const start = (runtime: Runtime) => startService(runtime, service);
