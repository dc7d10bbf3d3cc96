import {
  accountsCalls,
  boundedText,
  MAX_REFERENCE_LENGTH,
  passwordSchema,
  playerSoFarSchema,
  sessionSchema,
  sessionSoFarSchema,
  tokenSchema,
} from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Credentials } from '../callers/credentials.js';
import { RateLimits } from '../limits/rate-limits.js';
import { Problem } from '../problems/problem.js';

import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { Entrance } from '../sign-in/entrance.js';
import { Directory, withoutScore } from './directory.js';

/** Not a 401, which would tell the game server that its own key is wrong. */
const tokenInvalid = () =>
  new Problem('token_invalid', 'This access token is forged or expired, or its login has ended.');

const routes = defineRoutes('Sessions', {
  logIn: {
    method: 'POST',
    path: '/sessions',
    summary: 'Log in, and go online',
    callers: ['anonymous', 'referee', 'admin'],
    kind: 'login',
    limit: 'logins',
    example: { nickname: 'Ada', password: 'secret' },
    body: z.strictObject({ nickname: boundedText(MAX_REFERENCE_LENGTH), password: passwordSchema }),
    status: 201,
    answer: sessionSchema,
    soFar: sessionSoFarSchema,
    refusals: ['invalid_credentials', 'banned'],
  },
  refreshSession: {
    method: 'POST',
    path: '/sessions/refresh',
    summary: 'Trade a refresh token for new tokens',
    description:
      'A refresh token works once. For ten seconds more it gives the newest tokens again, and after that it ends its login.',
    callers: ['anonymous'],
    kind: 'login',
    example: { refreshToken: 'the refreshToken of a session' },
    body: z.strictObject({ refreshToken: tokenSchema }),
    answer: sessionSchema,
    soFar: sessionSoFarSchema,
    refusals: ['unauthenticated', 'banned'],
  },
  verifySession: {
    method: 'POST',
    path: '/sessions/verify',
    summary: 'Find out whose access token this is',
    description: "For a game server. It does not count as the player's activity.",
    callers: ['referee'],
    kind: 'query',
    example: { accessToken: 'the accessToken of a session' },
    body: z.strictObject({ accessToken: tokenSchema }),
    answer: z
      .object({
        player: playerSoFarSchema,
        currentMatchId: z.string().nullable(),
        expiresAt: z.iso.datetime(),
      })
      .meta({ id: 'VerifiedToken' }),
    refusals: ['token_invalid'],
  },
  logOut: {
    method: 'DELETE',
    path: '/sessions/current',
    summary: 'Log out',
    callers: ['player'],
  },
});

@Controller()
export class SessionsRoutes {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
    private readonly credentials: Credentials,
    private readonly limits: RateLimits,
    private readonly entrance: Entrance,
  ) {}

  @Serves(routes.logIn)
  async logIn(request: RequestTo<typeof routes.logIn>) {
    const session = await this.limits.guardPassword(request.http, request.body.nickname, () =>
      this.services.command(accountsCalls.logIn, request.body, request),
    );
    return this.entrance.show(session, request);
  }

  @Serves(routes.refreshSession)
  async refresh(request: RequestTo<typeof routes.refreshSession>) {
    return this.entrance.show(
      await this.services.command(accountsCalls.refresh, request.body, request),
      request,
    );
  }

  @Serves(routes.verifySession)
  async verify(request: RequestTo<typeof routes.verifySession>) {
    const bearer = this.credentials.fromAccessToken(request.body.accessToken);
    if (!bearer) throw tokenInvalid();
    const { playerId, loginId, expiresAtMs } = bearer;
    try {
      await this.services.ask(accountsCalls.authenticate, { playerId, loginId, present: false }, request);
      const player = await this.directory.require(playerId);
      return {
        // A game server must be able to admit players while ranking is down.
        player: await this.directory.withScore(player).catch(() => withoutScore(player)),
        currentMatchId: player.currentMatchId,
        expiresAt: new Date(expiresAtMs).toISOString(),
      };
    } catch (error) {
      throw error instanceof Problem && error.status < 500 ? tokenInvalid() : error;
    }
  }

  @Serves(routes.logOut)
  async logOut(request: RequestTo<typeof routes.logOut>) {
    const { playerId, loginId } = request.caller;
    await this.services.command(accountsCalls.logOut, { playerId, loginId }, request);
  }
}
