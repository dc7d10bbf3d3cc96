import { matchmakingCalls } from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { Services } from '../backends/services.js';
import { Matches } from '../matches/matches.js';
import { Directory, NO_NAMES } from '../players/directory.js';
import { type RequestTo, Serves } from '../routing/serves.decorator.js';
import { Challenges, partiesOf, presentChallenge } from './challenges.js';
import { matchmakingRoutes as routes } from './matchmaking.routes.js';

@Controller()
export class ChallengesController {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
    private readonly challenges: Challenges,
    private readonly matches: Matches,
  ) {}

  @Serves(routes.sendChallenge)
  async send(request: RequestTo<typeof routes.sendChallenge>) {
    const { caller, body } = request;
    const opponentId = await this.directory.idOf(body.opponent);
    const input = { playerId: caller.playerId, game: body.game, opponentId };
    const challenge = await this.services.command(matchmakingCalls.sendChallenge, input, request);
    return presentChallenge(
      challenge,
      await request.join(this.directory.names(partiesOf(challenge)), NO_NAMES),
    );
  }

  @Serves(routes.listChallenges)
  list(request: RequestTo<typeof routes.listChallenges>) {
    return this.challenges.list({ playerId: request.caller.playerId, ...request.query }, request);
  }

  @Serves(routes.acceptChallenge)
  accept(request: RequestTo<typeof routes.acceptChallenge>) {
    const input = { playerId: request.caller.playerId, challengeId: request.params.id };
    return this.matches.start(matchmakingCalls.acceptChallenge, input, request);
  }

  @Serves(routes.closeChallenge)
  async close(request: RequestTo<typeof routes.closeChallenge>) {
    const input = { playerId: request.caller.playerId, challengeId: request.params.id };
    await this.services.command(matchmakingCalls.closeChallenge, input, request);
  }
}
