import { BACKENDS, callTo, type Rebuild, rebuildSchema, systemCalls } from '@duelog/contracts';
import { unknownRebuild } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { Problem } from '../problems/problem.js';
import { idempotencyOf } from '../routing/idempotency.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';

const MAX_REMEMBERED_REBUILDS = 100;
const REMEMBERED_MS = 600_000;

const routes = defineRoutes('Operations', {
  startRebuild: {
    method: 'POST',
    path: '/admin/rebuilds',
    summary: "Rebuild a service's views from the logs",
    description: 'Ranking goes on serving meanwhile. The other services answer 503 until they are done.',
    callers: ['admin'],
    kind: 'query',
    headers: {
      'Idempotency-Key': 'For ten minutes, a repeat gives the rebuild that the first request started',
    },
    example: { service: 'ranking' },
    body: z.strictObject({ service: z.enum(BACKENDS) }),
    status: 202,
    answer: rebuildSchema,
  },
  getRebuild: {
    method: 'GET',
    path: '/admin/rebuilds/{id}',
    summary: "Follow a rebuild's progress",
    callers: ['admin'],
    answer: rebuildSchema,
  },
});

@Controller()
export class RebuildsRoutes {
  /** A rebuild commits nothing that could hold its key, so the gateway that was asked remembers it. */
  private readonly started = new LRUCache<string, Rebuild>({
    max: MAX_REMEMBERED_REBUILDS,
    ttl: REMEMBERED_MS,
  });

  constructor(private readonly services: Services) {}

  @Serves(routes.startRebuild)
  async start(request: RequestTo<typeof routes.startRebuild>) {
    const { service } = request.body;
    const key = idempotencyOf(
      request.header('idempotency-key'),
      routes.startRebuild,
      {},
      request.body,
    )?.fingerprint;
    const earlier = key && this.started.get(key);
    if (earlier)
      return this.services.ask(callTo(service, systemCalls.rebuildProgress), { id: earlier.id }, request);
    const rebuild = await this.services.ask(callTo(service, systemCalls.rebuild), null, request);
    if (key) this.started.set(key, rebuild);
    return rebuild;
  }

  @Serves(routes.getRebuild)
  progress(request: RequestTo<typeof routes.getRebuild>) {
    const service = BACKENDS.find((name) => request.params.id.startsWith(`${name}-`));
    if (!service) throw Problem.from(unknownRebuild());
    return this.services.ask(callTo(service, systemCalls.rebuildProgress), request.params, request);
  }
}
