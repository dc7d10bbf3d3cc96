import {
  BACKENDS,
  type Heads,
  isAddOnLog,
  LOGS,
  ownerOf,
  type Service,
  type ServiceStatus,
  type Status,
  statusSchema,
} from '@duelog/contracts';
import { Runtime } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Problem } from '../problems/problem.js';
import { defineRoutes, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { Statuses } from '../services/statuses.js';
import { LogTails } from '../streams/log-tails.js';
import { exportStatus } from './status.metrics.js';

const routes = defineRoutes('Operations', {
  checkLive: {
    method: 'GET',
    path: '/health/live',
    summary: 'See whether the gateway runs',
    callers: ['anonymous'],
    vital: true,
    answer: z.object({ status: z.literal('live') }),
  },
  checkReady: {
    method: 'GET',
    path: '/health/ready',
    summary: 'See whether every service works',
    description: 'A 503 names those that do not.',
    callers: ['anonymous'],
    vital: true,
    answer: z.object({ status: z.literal('ready') }),
  },
  getStatus: {
    method: 'GET',
    path: '/admin/status',
    summary: "Get each service's health and lag, and any event that it is stuck on",
    callers: ['admin'],
    vital: true,
    answer: statusSchema,
  },
});

@Controller()
export class HealthRoutes {
  constructor(
    private readonly services: Services,
    private readonly statuses: Statuses,
    private readonly tails: LogTails,
    private readonly runtime: Runtime,
  ) {
    exportStatus(runtime.metrics.registry, () => this.status());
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
    const deployed = BACKENDS.filter((service) => this.services.isDeployed(service));
    const asked = deployed.map(async (service) => [service, await this.statuses.of(service)] as const);
    const answers = await Promise.all(asked);
    const heads = Object.assign({}, ...answers.map(([, status]) => status.heads)) as Heads;
    // An add-on that is down says so itself.
    const followed = LOGS.filter((log) => !isAddOnLog(log) || heads[log] !== undefined);
    const statuses = new Map<Service, ServiceStatus>(answers).set('gateway', this.tails.status(followed));
    const services = [...statuses].map(([service, { head, problems, sources }]) => ({
      service,
      healthy: problems.length === 0,
      problems,
      head,
      sources: sources.map((progress) => {
        const end = heads[progress.source] ?? null;
        return { ...progress, lag: end === null ? null : Math.max(end - progress.position, 0) };
      }),
    }));
    const logs = LOGS.filter((log) => deployed.includes(ownerOf(log))).map((log) => ({
      log,
      owner: ownerOf(log),
      head: heads[log] ?? null,
    }));
    const failures = [
      ...this.runtime.failedGames.values(),
      ...answers.flatMap(([, status]) => status.failedGames ?? []),
    ];
    const latest = new Map(
      failures.toSorted((a, b) => a.at.localeCompare(b.at)).map((failure) => [failure.game, failure]),
    );
    return {
      healthy: services.every(({ healthy }) => healthy),
      services,
      logs,
      failedGames: [...latest.values()],
    };
  }
}
