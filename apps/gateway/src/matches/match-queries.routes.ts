import {
  battlesCalls,
  matchSchema,
  matchStatusSchema,
  nameSchema,
  pageQuerySchema,
  pageSchema,
  playerReferenceSchema,
  verificationSchema,
} from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { Directory } from '../players/directory.js';
import { LANGUAGE_HEADER } from '../routing/api-request.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { Matches } from './matches.js';

const routes = defineRoutes('Matches', {
  listMatches: {
    method: 'GET',
    path: '/matches',
    summary: 'List matches, newest first, without their logs',
    callers: ['anonymous', 'player', 'referee', 'admin'],
    query: pageQuerySchema.extend({
      game: nameSchema.optional(),
      status: matchStatusSchema.optional(),
      player: playerReferenceSchema.optional(),
    }),
    answer: pageSchema(matchSchema),
    refusals: ['not_found'],
  },
  getMatch: {
    method: 'GET',
    path: '/matches/{id}',
    summary: 'Get a match and its log',
    description: "Only the match's players and the keys see privateData.",
    callers: ['anonymous', 'player', 'referee', 'admin'],
    headers: LANGUAGE_HEADER,
    answer: matchSchema,
  },
  verifyMatch: {
    method: 'GET',
    path: '/matches/{id}/verification',
    summary: 'Re-run a battle and compare it with its record',
    callers: ['anonymous'],
    answer: verificationSchema,
    refusals: ['nothing_to_verify'],
  },
});

@Controller()
export class MatchQueriesRoutes {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
    private readonly matches: Matches,
  ) {}

  @Serves(routes.listMatches)
  async list(request: RequestTo<typeof routes.listMatches>) {
    const { player, ...filter } = request.query;
    const playerId = player && (await this.directory.idOf(player));
    const { items, nextCursor } = await this.services.ask(
      battlesCalls.listMatches,
      { ...filter, playerId },
      request,
    );
    return { items: await this.matches.showList(items, request), nextCursor };
  }

  @Serves(routes.getMatch)
  async get(request: RequestTo<typeof routes.getMatch>) {
    const match = await this.services.ask(battlesCalls.match, { matchId: request.params.id }, request);
    return this.matches.show(match, request);
  }

  @Serves(routes.verifyMatch)
  verify(request: RequestTo<typeof routes.verifyMatch>) {
    return this.services.ask(battlesCalls.verify, { matchId: request.params.id }, request);
  }
}
