import {
  accountsCalls,
  ledgerEntrySchema,
  matchmakingCalls,
  meSchema,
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
    summary: 'Allow or refuse matches without a challenge',
    callers: ['player'],
    example: { directMatches: true },
    body: z.strictObject({ directMatches: z.boolean() }),
    answer: meSchema,
    soFar: meSchema.partial().required({ id: true, directMatches: true }),
  },
  deleteMe: {
    method: 'DELETE',
    path: '/me',
    summary: 'Delete your account, and erase your personal text',
    callers: ['player'],
    example: { password: 'secret' },
    body: z.strictObject({ password: passwordSchema }),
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
    return this.accounts.forOwner(request.caller.playerId, request);
  }

  @Serves(routes.updateMe)
  async update(request: RequestTo<typeof routes.updateMe>) {
    const { playerId } = request.caller;
    const { directMatches } = request.body;
    await this.services.command(
      matchmakingCalls.setDirectMatches,
      { playerId, allowed: directMatches },
      request,
    );
    return request.join(this.accounts.forOwner(playerId, request), { id: playerId, directMatches });
  }

  @Serves(routes.deleteMe)
  async delete(request: RequestTo<typeof routes.deleteMe>) {
    const { playerId } = request.caller;
    await this.limits.guardPassword(request.http, playerId, () =>
      this.services.command(accountsCalls.delete, { playerId, ...request.body }, request),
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
