import {
  accountsCalls,
  ledgerEntrySchema,
  matchmakingCalls,
  meSchema,
  nicknameSchema,
  pageQuerySchema,
  pageSchema,
  passwordSchema,
} from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { RateLimits } from '../limits/rate-limits.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { Accounts } from './accounts.js';

const routes = defineRoutes('Players', {
  getMe: {
    method: 'GET',
    path: '/me',
    summary: 'Get your own account',
    callers: ['player'],
    answer: meSchema,
  },
  updateMe: {
    method: 'PATCH',
    path: '/me',
    summary: 'Change your nickname, or allow or refuse matches without a challenge',
    callers: ['player'],
    example: { directMatches: true },
    body: z
      .strictObject({
        nickname: nicknameSchema.optional().describe('Once in 30 days'),
        directMatches: z.boolean().optional(),
      })
      .refine((body) => Object.keys(body).length > 0, { path: ['directMatches'] }),
    answer: meSchema,
    soFar: meSchema.partial().required({ id: true, directMatches: true }),
    refusals: ['nickname_taken', 'renamed_recently'],
  },
  setCredentials: {
    method: 'PUT',
    path: '/me/credentials',
    summary: 'Sign up: give the account that you have a nickname and its first password',
    description:
      "You keep all that you own. A guest's device secret stops working, and your other logins end.",
    callers: ['player'],
    example: { nickname: 'Grace', password: 'secret' },
    body: z.strictObject({ nickname: nicknameSchema, password: passwordSchema }),
    answer: meSchema,
    soFar: meSchema.partial().required({ id: true, nickname: true }),
    refusals: ['nickname_taken', 'has_password'],
  },
  deleteMe: {
    method: 'DELETE',
    path: '/me',
    summary: 'Delete your account, and erase your personal text',
    callers: ['player'],
    example: { password: 'secret' },
    body: z.strictObject({ password: passwordSchema.optional().describe('Needed if you have one') }),
    refusals: ['invalid_credentials'],
  },
  changePassword: {
    method: 'PUT',
    path: '/me/password',
    summary: 'Change your password, and end your other logins',
    callers: ['player'],
    example: { currentPassword: 'secret', newPassword: 'hidden' },
    body: z.strictObject({
      currentPassword: passwordSchema,
      newPassword: passwordSchema,
    }),
    refusals: ['invalid_credentials'],
  },
  getLedger: {
    method: 'GET',
    path: '/me/ledger',
    summary: 'List every change to your balance, newest first',
    callers: ['player'],
    query: pageQuerySchema,
    answer: pageSchema(ledgerEntrySchema),
  },
});

@Controller()
export class MeRoutes {
  constructor(
    private readonly services: Services,
    private readonly accounts: Accounts,
    private readonly limits: RateLimits,
  ) {}

  @Serves(routes.getMe)
  get(request: RequestTo<typeof routes.getMe>) {
    const { playerId, asOf } = request.caller;
    return this.accounts.forOwner(playerId, request, asOf);
  }

  @Serves(routes.updateMe)
  async update(request: RequestTo<typeof routes.updateMe>) {
    const { playerId } = request.caller;
    const { nickname, directMatches } = request.body;
    if (nickname !== undefined)
      await this.services.command(accountsCalls.chooseNickname, { playerId, nickname }, request);
    if (directMatches === undefined) return this.accounts.forOwner(playerId, request);
    await this.services.command(
      matchmakingCalls.setDirectMatches,
      { playerId, allowed: directMatches },
      request,
    );
    return request.join(this.accounts.forOwner(playerId, request), { id: playerId, directMatches });
  }

  @Serves(routes.setCredentials)
  async signUp(request: RequestTo<typeof routes.setCredentials>) {
    const { playerId, loginId } = request.caller;
    await this.services.command(accountsCalls.signUp, { playerId, loginId, ...request.body }, request);
    return request.join(this.accounts.forOwner(playerId, request), {
      id: playerId,
      nickname: request.body.nickname,
    });
  }

  @Serves(routes.deleteMe)
  async delete(request: RequestTo<typeof routes.deleteMe>) {
    const { playerId } = request.caller;
    await this.limits.guardPassword(request.http, playerId, () =>
      this.services.command(
        accountsCalls.delete,
        { playerId, password: request.body.password ?? null },
        request,
      ),
    );
  }

  @Serves(routes.changePassword)
  async changePassword(request: RequestTo<typeof routes.changePassword>) {
    const { playerId, loginId } = request.caller;
    await this.limits.guardPassword(request.http, playerId, () =>
      this.services.command(accountsCalls.changePassword, { playerId, loginId, ...request.body }, request),
    );
  }

  @Serves(routes.getLedger)
  ledger(request: RequestTo<typeof routes.getLedger>) {
    const { playerId } = request.caller;
    return this.services.ask(accountsCalls.ledger, { playerId, ...request.query }, request);
  }
}
