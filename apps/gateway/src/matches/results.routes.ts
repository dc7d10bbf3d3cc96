import {
  battlesCalls,
  type Call,
  correctionRebuildId,
  isRefusal,
  matchSchema,
  MAX_RESULTS_PER_BATCH,
  type PastResult,
  pastResultRequestSchema,
  rankingCalls,
} from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Directory } from '../players/directory.js';
import type { ApiRequest } from '../routing/api-request.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { Matches } from './matches.js';

const MAX_BATCH_BYTES = 4 * 1_024 * 1_024;

const rebuildIdSchema = z
  .string()
  .optional()
  .describe('With 202, for results that name their date: the boards show them once this rebuild is done');

const recordedBatchSchema = z
  .object({
    items: z
      .array(z.object({ matchId: z.string().nullable(), existed: z.boolean() }))
      .describe('One for each result, in order. In a dry run, a new result has no matchId'),
    latestRatedAt: z
      .record(z.string(), z.iso.datetime().nullable())
      .describe('For each game in the batch, when its latest ranked match had ended before this batch'),
    rebuildId: rebuildIdSchema,
  })
  .meta({ id: 'RecordedBatch' });

const routes = defineRoutes('Matches', {
  recordResult: {
    method: 'POST',
    path: '/results',
    summary: 'Record a match that is already over',
    description: 'A repeated externalId gives the first match again.',
    callers: ['referee', 'admin', 'scorer'],
    example: { game: 'classic', players: ['Ada', 'Rook'], result: 1 },
    body: pastResultRequestSchema,
    status: 201,
    answer: matchSchema,
    soFar: matchSchema.extend({ rebuildId: rebuildIdSchema }),
    refusals: ['not_found', 'self_match', 'player_banned', 'game_resolved', 'draw_not_allowed'],
  },
  recordResults: {
    method: 'POST',
    path: '/results/batch',
    summary: 'Record up to 1,000 past matches, in order',
    description:
      'All are checked before any is recorded. Sending a batch again records only what is missing.',
    callers: ['referee', 'admin', 'scorer'],
    example: {
      results: [{ game: 'classic', players: ['Ada', 'Rook'], result: 1, externalId: 'cup-1' }],
      dryRun: true,
    },
    body: z.strictObject({
      results: z
        .array(pastResultRequestSchema.required({ externalId: true }))
        .min(1)
        .max(MAX_RESULTS_PER_BATCH),
      dryRun: z.boolean().optional(),
      exactIds: z
        .boolean()
        .optional()
        .describe(
          "Takes each externalId as it is. Otherwise an imported row's is also sought under merged names",
        ),
    }),
    maxBodyBytes: MAX_BATCH_BYTES,
    answer: recordedBatchSchema,
    refusals: ['not_found', 'self_match', 'player_banned', 'game_resolved', 'draw_not_allowed'],
  },
});

/** Matches that were played elsewhere, and are recorded after the fact. */
@Controller()
export class ResultsRoutes {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
    private readonly matches: Matches,
  ) {}

  @Serves(routes.recordResult)
  async record(request: RequestTo<typeof routes.recordResult>) {
    const { players, ...facts } = request.body;
    const result = { ...facts, ...(await this.directory.sidesOf(players)) };
    const [record, pending] = await this.rate(battlesCalls.recordResult, result, [result], request);
    return { ...(await this.matches.show(record, request)), ...pending };
  }

  @Serves(routes.recordResults)
  async recordBatch(request: RequestTo<typeof routes.recordResults>) {
    const { dryRun = false, exactIds } = request.body;
    const results = await Promise.all(
      request.body.results.map(async ({ players, ...facts }) => ({
        ...facts,
        ...(await this.directory.sidesOf(players)),
      })),
    );
    const latestRatedAt = new Map<string, string | null>();
    for (const game of new Set(results.map(({ game }) => game)))
      latestRatedAt.set(game, await this.services.ask(battlesCalls.latestRated, { game }, request));
    const batch = { results, dryRun, exactIds };
    const [items, pending] = await this.rate(
      battlesCalls.recordResults,
      batch,
      dryRun ? [] : results,
      request,
    );
    return { items, latestRatedAt: Object.fromEntries(latestRatedAt), ...pending };
  }

  /** Records results. One with a date may be late, and rating what was played after it may outlast the wait. */
  private async rate<Input, Output>(
    call: Call<Input, Output>,
    input: NoInfer<Input>,
    results: PastResult[],
    request: ApiRequest,
  ): Promise<[Output, { rebuildId?: string }]> {
    const { value, heads, settled } = await this.services.store(call, input, request);
    const isSettled = await settled;
    const games = [...new Set(results.flatMap(({ game, playedAt }) => (playedAt ? game : [])))];
    if (games.length === 0) return [value, {}];
    const position = heads.battles ?? 0;
    const rated = isSettled && (await this.services.call(rankingCalls.hasRated, { games, position }));
    // An installation may run without ranking.
    if (rated && (isRefusal(rated) || rated.value)) return [value, {}];
    request.markAccepted();
    return [value, { rebuildId: correctionRebuildId(position) }];
  }
}
