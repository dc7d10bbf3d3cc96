import {
  amendmentCalls,
  boardSchema,
  correctionRebuildId,
  givenTimeSchema,
  omittable,
  playersSchema,
  ratingOrderSchema,
  reasonSchema,
  resultSchema,
  seasonIdSchema,
} from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Directory } from '../players/directory.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { amendedSchema, dryRunSchema, Previews } from './previews.js';

const rebuildReferenceSchema = z.object({ rebuildId: z.string() });

const routes = defineRoutes('Operations', {
  correctResult: {
    method: 'PUT',
    path: '/admin/matches/{id}/result',
    summary: "Correct a match's result, or undo its void",
    description:
      'A battle that Duelog resolved takes only its own result. A scorer corrects only results recorded after the fact.',
    callers: ['admin', 'scorer'],
    example: { result: 2, reason: 'The sides were swapped' },
    body: z.strictObject({
      result: resultSchema,
      reason: reasonSchema,
      dryRun: dryRunSchema,
    }),
    status: 202,
    answer: amendedSchema.extend({
      rebuildId: z.string().describe('In a dry run, one that is done already'),
    }),
    refusals: ['match_playing', 'game_resolved', 'draw_not_allowed', 'self_match', 'too_many_updates'],
  },
  editMatch: {
    method: 'PATCH',
    path: '/admin/matches/{id}',
    summary: 'Change the players or the date of a result that was recorded after the fact',
    description: 'The result stays with its side.',
    callers: ['admin', 'scorer'],
    example: { playedAt: '2026-03-01', reason: 'Entered with the wrong date' },
    body: z
      .strictObject({
        players: omittable(playersSchema),
        playedAt: givenTimeSchema.optional(),
        reason: reasonSchema,
        dryRun: dryRunSchema,
      })
      .refine(({ players, playedAt }) => players ?? playedAt, 'Give players, playedAt or both'),
    status: 202,
    answer: amendedSchema,
    refusals: ['not_recorded', 'self_match', 'player_banned', 'too_many_updates'],
  },
  correctReason: {
    method: 'PATCH',
    path: '/admin/matches/{id}/corrections/{index}',
    summary: "Correct the reason of one of a match's corrections, counting from 0",
    callers: ['admin'],
    example: { reason: 'The scoresheet was misread' },
    body: z.strictObject({ reason: reasonSchema }),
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
  removeSeason: {
    method: 'DELETE',
    path: '/admin/seasons/{id}',
    summary: 'Remove a season and its boards. Its matches stay',
    callers: ['admin'],
    status: 202,
    answer: rebuildReferenceSchema,
  },
  getBoard: {
    method: 'GET',
    path: '/boards/{game}',
    summary: "Get the order in which a game's matches are rated",
    callers: ['anonymous'],
    answer: boardSchema,
  },
  setRatingOrder: {
    method: 'PUT',
    path: '/admin/boards/{game}',
    summary: "Rate a game's matches in the order of play, or of recording",
    callers: ['admin'],
    example: { ratingOrder: 'played' },
    body: z.strictObject({ ratingOrder: ratingOrderSchema, dryRun: dryRunSchema }),
    status: 202,
    answer: amendedSchema,
  },
});

/** Changes to the past. All answer 202, since ranking leaves one that reaches far back to a rebuild. */
@Controller()
export class CorrectionsRoutes {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
    private readonly previews: Previews,
  ) {}

  @Serves(routes.correctResult)
  async correct(request: RequestTo<typeof routes.correctResult>) {
    const { params, body, caller } = request;
    const correction = { matchId: params.id, ...body, onlyRecorded: caller.kind === 'scorer' };
    const answer = await this.previews.added(
      await this.services.command(amendmentCalls.correctResult, correction, request),
    );
    // Released programs count on an id here.
    return { ...answer, rebuildId: answer.rebuildId ?? correctionRebuildId(0) };
  }

  @Serves(routes.editMatch)
  async edit(request: RequestTo<typeof routes.editMatch>) {
    const { players, ...body } = request.body;
    const edit = {
      matchId: request.params.id,
      ...body,
      ...(players && (await this.directory.sidesOf(players))),
      onlyRecorded: request.caller.kind === 'scorer',
    };
    return this.previews.added(await this.services.command(amendmentCalls.editMatch, edit, request));
  }

  @Serves(routes.correctReason)
  async correctReason(request: RequestTo<typeof routes.correctReason>) {
    const { id: matchId, index } = request.params;
    const target = { matchId, index: /^\d+$/.test(index) ? Number(index) : -1 };
    await this.services.command(amendmentCalls.correctReason, { target, ...request.body }, request);
  }

  @Serves(routes.defineSeason)
  defineSeason(request: RequestTo<typeof routes.defineSeason>) {
    return this.services.command(
      amendmentCalls.defineSeason,
      { seasonId: request.params.id, ...request.body },
      request,
    );
  }

  @Serves(routes.removeSeason)
  removeSeason(request: RequestTo<typeof routes.removeSeason>) {
    return this.services.command(amendmentCalls.removeSeason, { seasonId: request.params.id }, request);
  }

  @Serves(routes.getBoard)
  async board(request: RequestTo<typeof routes.getBoard>) {
    const { game } = request.params;
    return { game, ratingOrder: await this.services.ask(amendmentCalls.ratingOrder, { game }, request) };
  }

  @Serves(routes.setRatingOrder)
  async setRatingOrder(request: RequestTo<typeof routes.setRatingOrder>) {
    const order = { ...request.params, ...request.body };
    return this.previews.added(await this.services.command(amendmentCalls.setRatingOrder, order, request));
  }
}
