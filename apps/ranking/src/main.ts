import { type Runtime, type ServiceDefinition, startService } from '@duelog/service-kit';
import { RankingModule } from './ranking.module.js';
import { auditViews } from './rebuild/audit-views.js';
import { RankingRebuilds } from './rebuild/ranking.rebuilds.js';
import { VIEWS_VERSION } from './views/ranking.views.js';

export const service: ServiceDefinition = {
  name: 'ranking',
  module: RankingModule,
  viewsVersion: VIEWS_VERSION,
  rebuilds: RankingRebuilds,
  auditViews,
};

export const start = (runtime: Runtime) => startService(runtime, service);
