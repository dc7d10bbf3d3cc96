import {
  battlesCalls,
  matchSchema,
  MAX_RESULTS_PER_BATCH,
  type Pair,
  pastResultRequestSchema,
} from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Directory } from '../players/directory.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { Matches } from './matches.js';

const MAX_BATCH_BYTES = 4 * 1_024 * 1_024;

const recordedBatchSchema = z
  .object({
    items: z
      .array(z.object({ matchId: z.string().nullable(), existed: z.boolean() }))
      .describe('One for each result, in order. In a dry run, a new result has no matchId'),
    latestRatedAt: z
      .record(z.string(), z.iso.datetime().nullable())
      .describe('For each game in the batch, when its latest ranked match had ended before this batch'),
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
        .describe("Takes each externalId as it is. Otherwise an imported row's is also sought under merged names"),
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
    const result = await this.withPlayerIds(request.body);
    return this.matches.show(
      await this.services.command(battlesCalls.recordResult, result, request),
      request,
    );
  }

  @Serves(routes.recordResults)
  async recordBatch(request: RequestTo<typeof routes.recordResults>) {
    const { dryRun = false, exactIds } = request.body;
    const results = await Promise.all(request.body.results.map((result) => this.withPlayerIds(result)));
    const latestRatedAt = new Map<string, string | null>();
    for (const game of new Set(results.map(({ game }) => game)))
      latestRatedAt.set(game, await this.services.ask(battlesCalls.latestRated, { game }, request));
    const items = await this.services.command(battlesCalls.recordResults, { results, dryRun, exactIds }, request);
    return { items, latestRatedAt: Object.fromEntries(latestRatedAt) };
  }

  private async withPlayerIds<Result extends { players: Pair<string> }>({ players, ...result }: Result) {
    const [first, second] = await Promise.all([
      this.directory.require(players[0]),
      this.directory.require(players[1]),
    ]);
    const playerIds: Pair<string> = [first.id, second.id];
    return { ...result, playerIds, hasBannedPlayer: first.banned || second.banned };
  }
}
