import { matchmakingCalls } from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { Services } from '../backends/services.js';
import { Directory } from '../players/directory.js';
import { Problem } from '../problems/problem.js';
import { type RequestTo, Serves } from '../routing/serves.decorator.js';
import { matchmakingRoutes as routes } from './matchmaking.routes.js';

@Controller()
export class OpponentsController {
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
      throw isAbsent ? new Problem(error.code, error.detail, { status: 404 }) : error;
    }
  }
}
