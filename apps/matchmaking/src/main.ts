import { type Runtime, type ServiceDefinition, startService } from '@duelog/service-kit';
import { invitationStream } from './domain/invitations.js';
import { rivalryStream } from './domain/rivalry.js';
import { seatStream } from './domain/seat.js';
import { MatchmakingModule } from './matchmaking.module.js';

export const service: ServiceDefinition = {
  name: 'matchmaking',
  module: MatchmakingModule,
  streams: { matchmaking: [seatStream, rivalryStream, invitationStream] },
  viewsVersion: 1,
};

export const start = (runtime: Runtime) => startService(runtime, service);
