import {
  amendmentCalls,
  battlesCalls,
  givenTimeSchema,
  MAX_LISTED_VOIDS,
  nameSchema,
  omittable,
  playerReferenceSchema,
  reasonSchema,
  resultSchema,
  seasonIdSchema,
} from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Directory } from '../players/directory.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';

const voidRequestSchema = z
  .strictObject({
    matchId: nameSchema.optional(),
    player: playerReferenceSchema.optional(),
    since: givenTimeSchema.optional(),
    reason: reasonSchema,
    dryRun: z.boolean().optional(),
    list: z.boolean().optional().describe('Has a dry run answer with matchIds'),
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

const rebuildReferenceSchema = z.object({ rebuildId: z.string() });

const routes = defineRoutes('Operations', {
  voidMatches: {
    method: 'POST',
    path: '/admin/voids',
    summary: "Void a match, or a player's matches",
    callers: ['admin'],
    example: { player: 'Rook', reason: 'Played both sides', dryRun: true },
    body: voidRequestSchema,
    status: 202,
    answer: z.object({
      voided: z.int(),
      rebuildId: z.string().nullable().describe('Null in a dry run'),
      matchIds: z
        .array(z.string())
        .optional()
        .describe(`In a dry run with list: up to ${MAX_LISTED_VOIDS} of the matches`),
    }),
    refusals: ['not_found', 'match_playing'],
  },
  correctResult: {
    method: 'PUT',
    path: '/admin/matches/{id}/result',
    summary: "Correct a match's result, or undo its void",
    description: 'A battle that Duelog resolved takes only its own result.',
    callers: ['admin'],
    example: { result: 2, reason: 'The sides were swapped' },
    body: z.strictObject({ result: resultSchema, reason: reasonSchema }),
    status: 202,
    answer: rebuildReferenceSchema,
    refusals: ['match_playing', 'game_resolved', 'draw_not_allowed', 'too_many_updates'],
  },
  defineSeason: {
    method: 'PUT',
    path: '/admin/seasons/{id}',
    summary: 'Define a season, past or future',
    callers: ['admin'],
    params: z.object({ id: seasonIdSchema }),
    example: { from: '2026-01-01', to: '2026-04-01' },
    body: z
      .strictObject({ from: givenTimeSchema, to: givenTimeSchema })
      .refine(({ from, to }) => from < to, { path: ['to'], error: 'A season must end after it begins' }),
    status: 202,
    answer: rebuildReferenceSchema,
  },
});

/** Changes to the past. Ranking applies each by a rebuild, so all answer 202. */
@Controller()
export class CorrectionsRoutes {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
  ) {}

  @Serves(routes.voidMatches)
  async void(request: RequestTo<typeof routes.voidMatches>) {
    const { matchId, player = '', since, only, reason, dryRun = false, list } = request.body;
    const target = matchId ? { matchId } : { playerId: await this.idOfKnown(player), since };
    const { matchIds, planned, voidId, ...answer } = await this.services.command(
      amendmentCalls.voidMatches,
      { target, only, reason, dryRun },
      request,
    );
    return list ? { ...answer, matchIds } : answer;
  }

  @Serves(routes.correctResult)
  correct(request: RequestTo<typeof routes.correctResult>) {
    return this.services.command(
      amendmentCalls.correctResult,
      { matchId: request.params.id, ...request.body },
      request,
    );
  }

  @Serves(routes.defineSeason)
  defineSeason(request: RequestTo<typeof routes.defineSeason>) {
    return this.services.command(
      amendmentCalls.defineSeason,
      { seasonId: request.params.id, ...request.body },
      request,
    );
  }

  /** A deleted player is still known by their matches. */
  private async idOfKnown(reference: string): Promise<string> {
    const playerId = await this.directory.idOfAnyPlayer(reference);
    const { items } = await this.services.ask(battlesCalls.listMatches, { playerId, limit: 1 });
    return items.length > 0 ? playerId : this.directory.idOf(playerId);
  }
}
