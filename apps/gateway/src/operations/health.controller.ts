import { BACKENDS, type Service, type ServiceStatus, type Status } from '@duelog/contracts';
import { Runtime } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { Statuses } from '../backends/statuses.js';
import { Problem } from '../problems/problem.js';
import { Serves } from '../routing/serves.decorator.js';
import { LogTails } from '../streams/log-tails.js';
import { operationRoutes as routes } from './operations.routes.js';
import { exportStatus } from './status.metrics.js';

@Controller()
export class HealthController {
  constructor(
    private readonly statuses: Statuses,
    private readonly tails: LogTails,
    { metrics }: Runtime,
  ) {
    exportStatus(metrics.registry, () => this.status());
  }

  @Serves(routes.checkLive)
  live() {
    return { status: 'live' as const };
  }

  /** It is public, so it names the services and leaves their errors to the operator's route. */
  @Serves(routes.checkReady)
  async ready() {
    const down = (await this.status()).services
      .filter(({ healthy }) => !healthy)
      .map(({ service }) => service);
    if (down.length > 0)
      throw new Problem('unavailable', `Not ready: ${down.join(', ')}. GET /api/admin/status says why.`);
    return { status: 'ready' as const };
  }

  @Serves(routes.getStatus)
  async status(): Promise<Status> {
    const asked = BACKENDS.map(async (service) => [service, await this.statuses.of(service)] as const);
    const statuses = new Map<Service, ServiceStatus>(await Promise.all(asked)).set(
      'gateway',
      this.tails.status(),
    );
    const services = [...statuses].map(([service, { head, problems, sources }]) => ({
      service,
      healthy: problems.length === 0,
      problems,
      head,
      sources: sources.map((progress) => {
        const end = statuses.get(progress.source)?.head ?? null;
        return { ...progress, lag: end === null ? null : Math.max(end - progress.position, 0) };
      }),
    }));
    return { healthy: services.every(({ healthy }) => healthy), services };
  }
}
