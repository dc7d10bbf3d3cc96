import {
  loginRequestSchema,
  refreshRequestSchema,
  sessionSchema,
  sessionSoFarSchema,
  tokenCheckRequestSchema,
  verifiedTokenSchema,
} from '@duelog/contracts';
import { defineRoutes } from '../routing/route.js';

export const sessionRoutes = defineRoutes('Sessions', {
  logIn: {
    method: 'POST',
    path: '/sessions',
    summary: 'Log in, and go online',
    callers: ['anonymous', 'referee', 'admin'],
    kind: 'login',
    limit: 'logins',
    body: loginRequestSchema.meta({ example: { nickname: 'Ada', password: 'secret' } }),
    status: 201,
    answer: sessionSchema,
    soFar: sessionSoFarSchema,
    problems: { 401: ['invalid_credentials'], 403: ['banned'] },
  },
  refreshSession: {
    method: 'POST',
    path: '/sessions/refresh',
    summary: 'Trade a refresh token for new tokens',
    description: 'A refresh token works once. Using it again ends its login.',
    callers: ['anonymous'],
    kind: 'login',
    body: refreshRequestSchema,
    answer: sessionSchema,
    soFar: sessionSoFarSchema,
    problems: { 401: ['unauthenticated'], 403: ['banned'] },
  },
  verifySession: {
    method: 'POST',
    path: '/sessions/verify',
    summary: 'Find out whose access token this is',
    description: "For a game server. It does not count as the player's activity.",
    callers: ['referee'],
    kind: 'query',
    body: tokenCheckRequestSchema,
    answer: verifiedTokenSchema,
    problems: { 409: ['token_invalid'] },
  },
  logOut: {
    method: 'DELETE',
    path: '/sessions/current',
    summary: 'Log out',
    callers: ['player'],
  },
});
