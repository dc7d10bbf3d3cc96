import {
  matchmakingCalls,
  matchSchema,
  nameSchema,
  omittable,
  type Opponent,
  type Pair,
  playerReferenceSchema,
  playersSchema,
  poolChoiceSchema,
} from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Directory } from '../players/directory.js';
import { Problem } from '../problems/problem.js';
import { LANGUAGE_HEADER } from '../routing/api-request.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Matches } from './matches.js';

export const START_REFUSALS = ['player_offline', 'player_busy', 'self_match', 'no_loadout'] as const;

const matchRequestSchema = z
  .strictObject({
    game: nameSchema,
    pool: poolChoiceSchema,
    opponent: playerReferenceSchema.optional(),
    random: z.boolean().optional(),
    bot: z.boolean().optional(),
    players: omittable(playersSchema).describe('For the referee: side 1 and side 2'),
  })
  .refine(
    ({ opponent, random, bot, players }) =>
      [opponent !== undefined, random, bot, players].filter(Boolean).length === 1,
    'Give exactly one of opponent, random: true and bot: true, or as the referee, players',
  );

const routes = defineRoutes('Matches', {
  startMatch: {
    method: 'POST',
    path: '/matches',
    summary: 'Start a match',
    description:
      'A player names an opponent, or asks for a random one or the bot. The referee names both players. ' +
      'For a game that Duelog resolves, the 201 holds the finished match.',
    callers: ['player', 'referee'],
    headers: LANGUAGE_HEADER,
    example: { game: 'stefamon', bot: true },
    body: matchRequestSchema,
    status: 201,
    answer: matchSchema,
    refusals: [
      'not_found',
      ...START_REFUSALS,
      'challenge_required',
      'recently_declined',
      'no_opponent',
      'game_failed',
    ],
  },
});

@Controller()
export class StartMatchRoutes {
  constructor(
    private readonly directory: Directory,
    private readonly matches: Matches,
  ) {}

  @Serves(routes.startMatch)
  async start(request: RequestTo<typeof routes.startMatch>) {
    const { caller, body } = request;
    const { game, pool, players } = body;
    if (caller.kind === 'referee') {
      if (!players) throw new Problem('forbidden', 'The referee does not play. Name both sides in players.');
      const sides = await Promise.all([
        this.directory.require(players[0]),
        this.directory.require(players[1]),
      ]);
      const playerIds: Pair<string> = [sides[0].id, sides[1].id];
      return this.matches.start(matchmakingCalls.refereeMatch, { game, pool, playerIds }, request, sides);
    }
    if (players) throw new Problem('forbidden', 'Only the referee names both players. Name an opponent.');
    const { playerId, asOf } = caller;
    const [own, named] =
      body.opponent === undefined ? [] : await this.directory.pairOf(caller, body.opponent);
    const opponent: Opponent = named
      ? { kind: 'named', playerId: named.id }
      : { kind: body.bot ? 'bot' : 'random' };
    return this.matches.start(
      matchmakingCalls.startMatch,
      { playerId, game, pool, opponent, asOf },
      request,
      [own, named],
    );
  }
}
