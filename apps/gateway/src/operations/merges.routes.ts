import {
  accountsCalls,
  amendmentCalls,
  type Call,
  type MergeDecision,
  mergeRebuildId,
  mergeSchema,
  pageQuerySchema,
  pageSchema,
  playerReferenceSchema,
  reasonSchema,
} from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Directory } from '../players/directory.js';
import type { ApiRequest } from '../routing/api-request.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { amendedSchema, dryRunSchema, listedMatchesSchema, Previews } from './previews.js';

const movedSchema = amendedSchema.extend({
  matches: z.int().describe('How many change hands, those between the two included'),
  mergeId: z.string().optional().describe('Absent in a dry run'),
  matchIds: listedMatchesSchema,
});

const routes = defineRoutes('Operations', {
  mergePlayers: {
    method: 'POST',
    path: '/admin/merges',
    summary: 'Make one player of two',
    description: '`from` must have no way to log in. Their name and id lead to `into` from now on.',
    callers: ['admin'],
    example: { from: 'Ada L.', into: 'Ada', reason: 'One person', dryRun: true },
    body: z.strictObject({
      from: playerReferenceSchema,
      into: playerReferenceSchema,
      reason: reasonSchema,
      dryRun: dryRunSchema,
    }),
    status: 202,
    answer: movedSchema.extend({ voided: z.int().describe('Of the matches between the two') }),
    refusals: ['not_found', 'can_log_in', 'already_merged', 'self_match', 'player_banned', 'too_many_names'],
  },
  listMerges: {
    method: 'GET',
    path: '/admin/merges',
    summary: 'List the merges that stand, the latest first',
    callers: ['admin'],
    query: pageQuerySchema,
    answer: pageSchema(mergeSchema),
  },
  undoMerge: {
    method: 'POST',
    path: '/admin/merges/{id}/undo',
    summary: 'Give a merged player their name and matches back',
    callers: ['admin'],
    example: { dryRun: true },
    body: z.strictObject({ dryRun: dryRunSchema }),
    status: 202,
    answer: movedSchema.extend({ restored: z.int().describe('Of the matches between the two') }),
  },
});

@Controller()
export class MergesRoutes {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
    private readonly previews: Previews,
  ) {}

  @Serves(routes.mergePlayers)
  async merge(request: RequestTo<typeof routes.mergePlayers>) {
    const { from, into, reason, dryRun = false } = request.body;
    const [fromId, intoId] = (await this.directory.sidesOf([from, into])).playerIds;
    const { mutual, ...answer } = await this.run(
      accountsCalls.merge,
      { fromId, intoId, reason, dryRun },
      request,
    );
    return { ...answer, voided: mutual };
  }

  @Serves(routes.listMerges)
  list(request: RequestTo<typeof routes.listMerges>) {
    return this.services.ask(accountsCalls.merges, request.query, request);
  }

  @Serves(routes.undoMerge)
  async undo(request: RequestTo<typeof routes.undoMerge>) {
    const undoing = { mergeId: request.params.id, dryRun: request.body.dryRun ?? false };
    const { mutual, ...answer } = await this.run(accountsCalls.undoMerge, undoing, request);
    return { ...answer, restored: mutual };
  }

  /** Battles counts the matches beforehand, so that nothing is stored unless the answer can be given. */
  private async run<Input extends { dryRun: boolean }>(
    call: Call<Input, MergeDecision>,
    input: Input,
    request: ApiRequest,
  ) {
    const terms = await this.services.ask(call, { ...input, dryRun: true }, request);
    const undo = call.pattern === accountsCalls.undoMerge.pattern;
    const { matches, mutual, ...plan } = await this.services.ask(
      amendmentCalls.planMerge,
      { ...terms, undo },
      request,
    );
    if (input.dryRun)
      return { matches, mutual, ...(await this.previews.added({ ...plan, rebuildId: null })) };
    const { mergeId, position } = await this.services.command(call, input, request);
    return { matches, mutual, mergeId, rebuildId: mergeRebuildId(position!) };
  }
}
