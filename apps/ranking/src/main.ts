import { type Running, type Runtime, startService } from '@duelog/service-kit';
import { RankingModule } from './ranking.module.js';
import { RankingRebuilds } from './rebuild/ranking.rebuilds.js';
import { rankingViews, VIEWS_VERSION } from './views/ranking.views.js';

export { auditViews } from './rebuild/audit-views.js';

export function start(runtime: Runtime): Promise<Running> {
  return startService(runtime, {
    name: 'ranking',
    module: RankingModule,
    views: rankingViews,
    viewsVersion: VIEWS_VERSION,
    rebuilds: RankingRebuilds,
  });
}
