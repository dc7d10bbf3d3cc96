import { type Runtime, type ServiceDefinition, startService } from '@duelog/service-kit';
import { tournamentStream } from './domain/tournament.js';
import { TournamentsModule } from './tournaments.module.js';

export const service: ServiceDefinition = {
  name: 'tournaments',
  module: TournamentsModule,
  streams: { tournaments: [tournamentStream] },
  viewsVersion: 1,
};

export const start = (runtime: Runtime) => startService(runtime, service);
