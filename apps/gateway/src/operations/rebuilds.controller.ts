import { BACKENDS, systemCalls } from '@duelog/contracts';
import { unknownRebuild } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { Backends } from '../backends/backends.js';
import { orProblem } from '../backends/services.js';
import { Problem } from '../problems/problem.js';
import { type RequestTo, Serves } from '../routing/serves.decorator.js';
import { operationRoutes as routes } from './operations.routes.js';

@Controller()
export class RebuildsController {
  constructor(private readonly backends: Backends) {}

  @Serves(routes.startRebuild)
  async start({ body, context }: RequestTo<typeof routes.startRebuild>) {
    return orProblem(await this.backends.callService(body.service, systemCalls.rebuild, null, context)).value;
  }

  @Serves(routes.getRebuild)
  async progress({ params, context }: RequestTo<typeof routes.getRebuild>) {
    const service = BACKENDS.find((name) => params.id.startsWith(`${name}-`));
    if (!service) throw Problem.from(unknownRebuild());
    return orProblem(await this.backends.callService(service, systemCalls.rebuildProgress, params, context))
      .value;
  }
}
