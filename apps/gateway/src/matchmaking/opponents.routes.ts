import { gameChoiceSchema, matchmakingCalls, playerSchema } from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { Directory } from '../players/directory.js';
import { Problem } from '../problems/problem.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';

const routes = defineRoutes('Matchmaking', {
  getRandomOpponent: {
    method: 'GET',
    path: '/opponents/random',
    summary: 'Pick an opponent, without starting a match',
    callers: ['player'],
    query: gameChoiceSchema,
    answer: playerSchema,
    refusals: ['no_opponent', 'not_found'],
    statuses: { no_opponent: 404 },
  },
});

@Controller()
export class OpponentsRoutes {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
  ) {}

  @Serves(routes.getRandomOpponent)
  async random(request: RequestTo<typeof routes.getRandomOpponent>) {
    const seeker = { playerId: request.caller.playerId, game: request.query.game };
    try {
      const opponentId = await this.services.ask(matchmakingCalls.randomOpponent, seeker, request);
      return await this.directory.withScore(await this.directory.require(opponentId));
    } catch (error) {
      // Here the opponent is the thing asked for, so its absence is no broken rule.
      const isAbsent = error instanceof Problem && error.code === 'no_opponent';
      throw isAbsent
        ? new Problem(error.code, error.detail, { status: routes.getRandomOpponent.statuses.no_opponent })
        : error;
    }
  }
}
