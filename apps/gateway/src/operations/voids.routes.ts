import {
  amendmentCalls,
  battlesCalls,
  givenTimeSchema,
  MAX_LISTED_VOIDS,
  nameSchema,
  omittable,
  pageQuerySchema,
  pageSchema,
  playerReferenceSchema,
  reasonSchema,
  voidSchema,
} from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Directory } from '../players/directory.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { amendedSchema, dryRunSchema, listedMatchesSchema, Previews } from './previews.js';

const voidRequestSchema = z
  .strictObject({
    matchId: nameSchema.optional(),
    player: playerReferenceSchema.optional(),
    since: givenTimeSchema.optional(),
    reason: reasonSchema,
    dryRun: z.boolean().optional(),
    list: z.boolean().optional().describe('False has a dry run only count, without matchIds or a preview'),
    only: omittable(z.array(nameSchema).max(MAX_LISTED_VOIDS)).describe(
      "A dry run's matchIds. No other match is voided",
    ),
  })
  .refine(
    ({ matchId, player }) => (matchId === undefined) !== (player === undefined),
    'Give either matchId or player',
  )
  .refine(({ matchId, since }) => !(matchId && since), {
    path: ['since'],
    error: 'This goes with player, not with matchId',
  });

const routes = defineRoutes('Operations', {
  voidMatches: {
    method: 'POST',
    path: '/admin/voids',
    summary: "Void a match, or a player's matches",
    description: 'A scorer voids one match at a time, of those recorded after the fact.',
    callers: ['admin', 'scorer'],
    example: { player: 'Rook', reason: 'Played both sides', dryRun: true },
    body: voidRequestSchema,
    status: 202,
    answer: amendedSchema.extend({
      voided: z.int(),
      voidId: z.string().optional().describe('Absent if nothing was voided'),
      matchIds: listedMatchesSchema,
    }),
    refusals: ['not_found', 'match_playing'],
  },
  listVoids: {
    method: 'GET',
    path: '/admin/voids',
    summary: 'List voids, the latest first',
    callers: ['admin'],
    query: pageQuerySchema,
    answer: pageSchema(voidSchema),
  },
  undoVoid: {
    method: 'POST',
    path: '/admin/voids/{id}/undo',
    summary: 'Give all the matches of a void their results back',
    description: 'It spares a match that has been corrected or voided again since.',
    callers: ['admin'],
    example: { reason: 'Appeal upheld' },
    body: z.strictObject({ reason: reasonSchema, dryRun: dryRunSchema }),
    status: 202,
    answer: amendedSchema.extend({ restored: z.int(), matchIds: listedMatchesSchema }),
  },
  correctVoidReason: {
    method: 'PATCH',
    path: '/admin/voids/{id}',
    summary: "Correct a void's reason, on all its matches",
    callers: ['admin'],
    example: { reason: 'Used an engine' },
    body: z.strictObject({ reason: reasonSchema }),
  },
});

@Controller()
export class VoidsRoutes {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
    private readonly previews: Previews,
  ) {}

  @Serves(routes.voidMatches)
  async void(request: RequestTo<typeof routes.voidMatches>) {
    const { matchId, player = '', since, only, reason, dryRun, list = true } = request.body;
    const target = matchId ? { matchId } : { playerId: await this.idOfKnown(player), since };
    const onlyRecorded = request.caller.kind === 'scorer';
    const voiding = { target, only, reason, dryRun, onlyRecorded };
    const answer = await this.services.command(amendmentCalls.voidMatches, voiding, request);
    const { matchIds, planned, ...counted } = answer;
    return list ? this.previews.added(answer) : counted;
  }

  @Serves(routes.listVoids)
  list(request: RequestTo<typeof routes.listVoids>) {
    return this.services.ask(amendmentCalls.listVoids, request.query, request);
  }

  @Serves(routes.undoVoid)
  async undo(request: RequestTo<typeof routes.undoVoid>) {
    const undoing = { voidId: request.params.id, ...request.body };
    return this.previews.added(await this.services.command(amendmentCalls.undoVoid, undoing, request));
  }

  @Serves(routes.correctVoidReason)
  async correctReason(request: RequestTo<typeof routes.correctVoidReason>) {
    const target = { voidId: request.params.id };
    await this.services.command(amendmentCalls.correctReason, { target, ...request.body }, request);
  }

  /** A deleted player is still known by their matches. */
  private async idOfKnown(reference: string): Promise<string> {
    const playerId = await this.directory.idOfAnyPlayer(reference);
    const { items } = await this.services.ask(battlesCalls.listMatches, { playerId, limit: 1 });
    return items.length > 0 ? playerId : this.directory.idOf(playerId);
  }
}
