import { BACKENDS, callTo, rebuildSchema, systemCalls } from '@duelog/contracts';
import { unknownRebuild } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Problem } from '../problems/problem.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';

const routes = defineRoutes('Operations', {
  startRebuild: {
    method: 'POST',
    path: '/admin/rebuilds',
    summary: "Rebuild a service's views from the logs",
    description: 'Ranking goes on serving meanwhile. The other services answer 503 until they are done.',
    callers: ['admin'],
    kind: 'query',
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
  constructor(private readonly services: Services) {}

  @Serves(routes.startRebuild)
  start(request: RequestTo<typeof routes.startRebuild>) {
    return this.services.ask(callTo(request.body.service, systemCalls.rebuild), null, request);
  }

  @Serves(routes.getRebuild)
  progress(request: RequestTo<typeof routes.getRebuild>) {
    const service = BACKENDS.find((name) => request.params.id.startsWith(`${name}-`));
    if (!service) throw Problem.from(unknownRebuild());
    return this.services.ask(callTo(service, systemCalls.rebuildProgress), request.params, request);
  }
}
