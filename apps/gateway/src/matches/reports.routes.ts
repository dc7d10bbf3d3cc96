import { battlesCalls, matchDataSchema, matchSchema, omittable, resultSchema } from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import type { Caller } from '../callers/caller.js';
import { Problem } from '../problems/problem.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { SETTLE_TIMEOUT_MS } from '../services/effects.js';
import { isRebuiltBy } from '../services/rebuilt.js';
import { Services } from '../services/services.js';
import { Matches } from './matches.js';

const playerIdOf = (caller: Caller) => (caller.kind === 'player' ? caller.playerId : null);

const routes = defineRoutes('Matches', {
  annotateMatch: {
    method: 'PATCH',
    path: '/matches/{id}',
    summary: 'Attach data to a match',
    callers: ['referee'],
    example: { data: { map: 'harbour' } },
    body: z
      .strictObject({ data: omittable(matchDataSchema), privateData: omittable(matchDataSchema) })
      .refine(({ data, privateData }) => data ?? privateData, 'Give data, privateData or both'),
    answer: matchSchema,
    refusals: ['match_over', 'too_many_updates'],
  },
  reportResult: {
    method: 'PUT',
    path: '/matches/{id}/result',
    summary: "Report a match's result",
    description:
      "The referee's word ends the match. A player's does if it concedes, or agrees with the other's. " +
      'A disputed match can be conceded until its settleBy.',
    callers: ['player', 'referee'],
    example: { result: 1 },
    body: z.strictObject({
      result: resultSchema,
      data: omittable(matchDataSchema).describe('For the referee: any object of up to 16 KiB'),
    }),
    answer: matchSchema,
    refusals: ['match_over', 'already_reported', 'draw_not_allowed', 'too_many_updates'],
  },
  abortMatch: {
    method: 'POST',
    path: '/matches/{id}/abort',
    summary: 'Abort a match',
    description:
      'A player can decline a match that another player put them into, until they report a result.',
    callers: ['player', 'referee'],
    answer: matchSchema,
    refusals: ['match_over', 'already_reported'],
  },
});

@Controller()
export class ReportsRoutes {
  constructor(
    private readonly services: Services,
    private readonly matches: Matches,
  ) {}

  @Serves(routes.annotateMatch)
  async annotate(request: RequestTo<typeof routes.annotateMatch>) {
    const annotation = { matchId: request.params.id, ...request.body };
    return this.matches.show(
      await this.services.command(battlesCalls.annotate, annotation, request),
      request,
    );
  }

  @Serves(routes.reportResult)
  async report(request: RequestTo<typeof routes.reportResult>) {
    const { caller, params, body } = request;
    if (caller.kind === 'player' && body.data)
      throw new Problem('forbidden', 'Only the referee attaches data. Send the result alone.');
    const report = { matchId: params.id, playerId: playerIdOf(caller), ...body };
    const deadlineMs = Date.now() + SETTLE_TIMEOUT_MS;
    const { value, settled } = await this.services.store(battlesCalls.report, report, request);
    const { rebuildId, ...match } = value;
    if ((await settled) && rebuildId && !(await isRebuiltBy(this.services, rebuildId, deadlineMs)))
      request.markAccepted();
    return this.matches.show(match, request);
  }

  @Serves(routes.abortMatch)
  async abort(request: RequestTo<typeof routes.abortMatch>) {
    const abort = { matchId: request.params.id, playerId: playerIdOf(request.caller) };
    return this.matches.show(await this.services.command(battlesCalls.abort, abort, request), request);
  }
}
