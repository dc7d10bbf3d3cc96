import {
  battlesCalls,
  challengeSchema,
  type InputOf,
  matchmakingCalls,
  matchSchema,
  nameSchema,
  pageQuerySchema,
  pageSchema,
  playerReferenceSchema,
  poolChoiceSchema,
} from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Matches, playerIdsOf } from '../matches/matches.js';
import { START_REFUSALS } from '../matches/start-match.routes.js';
import { Directory, NO_NAMES } from '../players/directory.js';
import { Problem } from '../problems/problem.js';
import { type ApiRequest, LANGUAGE_HEADER } from '../routing/api-request.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { Challenges, partiesOf, presentChallenge } from './challenges.js';

const routes = defineRoutes('Matchmaking', {
  sendChallenge: {
    method: 'POST',
    path: '/challenges',
    summary: 'Challenge a player',
    callers: ['player'],
    example: { game: 'classic', opponent: 'Rook' },
    body: z.strictObject({ game: nameSchema, pool: poolChoiceSchema, opponent: playerReferenceSchema }),
    status: 201,
    answer: challengeSchema,
    refusals: ['not_found', ...START_REFUSALS, 'too_many_challenges', 'recently_declined'],
  },
  askForRematch: {
    method: 'POST',
    path: '/matches/{id}/rematch',
    summary: 'Challenge your opponent again, in the same pool with sides swapped',
    description:
      'If both ask, it starts: the second answer is the first challenge, accepted, with its `matchId`.',
    callers: ['player'],
    status: 201,
    answer: challengeSchema,
    refusals: [...START_REFUSALS, 'match_playing', 'no_opponent', 'too_many_challenges', 'recently_declined'],
  },
  listChallenges: {
    method: 'GET',
    path: '/me/challenges',
    summary: 'List the open challenges that you have sent or received',
    callers: ['player'],
    query: pageQuerySchema,
    answer: pageSchema(challengeSchema),
  },
  acceptChallenge: {
    method: 'POST',
    path: '/challenges/{id}/accept',
    summary: 'Accept a challenge, and start its match',
    callers: ['player'],
    headers: LANGUAGE_HEADER,
    status: 201,
    answer: matchSchema,
    refusals: [...START_REFUSALS, 'challenge_closed'],
  },
  closeChallenge: {
    method: 'DELETE',
    path: '/challenges/{id}',
    summary: 'Decline or withdraw a challenge',
    callers: ['player'],
    refusals: ['challenge_closed'],
  },
});

@Controller()
export class ChallengesRoutes {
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
    return this.challenge(
      { playerId: caller.playerId, game: body.game, pool: body.pool, opponentId },
      request,
    );
  }

  @Serves(routes.askForRematch)
  async rematch(request: RequestTo<typeof routes.askForRematch>) {
    const { playerId } = request.caller;
    const match = await this.services.ask(battlesCalls.match, { matchId: request.params.id }, request);
    const [first, second] = playerIdsOf(match);
    if (playerId !== first && playerId !== second)
      throw new Problem('forbidden', 'You are not a player in this match.');
    if (match.status === 'playing') throw new Problem('match_playing', 'This match has not ended yet.');
    const opponentId = playerId === first ? second : first;
    if (!opponentId)
      throw new Problem('no_opponent', 'The bot takes no challenges. Start a match with bot: true.');
    const rematch = { matchId: match.id, side: playerId === first ? (2 as const) : (1 as const) };
    return this.challenge(
      { playerId, game: match.game, pool: match.pool ?? undefined, opponentId, rematch },
      request,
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

  private async challenge(input: InputOf<typeof matchmakingCalls.sendChallenge>, request: ApiRequest) {
    const challenge = await this.services.command(matchmakingCalls.sendChallenge, input, request);
    return presentChallenge(
      challenge,
      await request.join(this.directory.names(partiesOf(challenge)), NO_NAMES),
    );
  }
}
