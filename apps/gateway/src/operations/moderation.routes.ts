import {
  accountsCalls,
  accountSchema,
  amountSchema,
  ledgerEntrySchema,
  nicknameSchema,
  pageQuerySchema,
  pageSchema,
  parseCents,
  passwordSchema,
  playerBanSchema,
  reasonSchema,
} from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Accounts } from '../players/accounts.js';
import { Directory } from '../players/directory.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';

const routes = defineRoutes('Moderation', {
  getAccount: {
    method: 'GET',
    path: '/admin/players/{player}',
    summary: "Get a player's account, with any ban",
    callers: ['admin'],
    answer: accountSchema,
  },
  renamePlayer: {
    method: 'PATCH',
    path: '/admin/players/{player}',
    summary: 'Rename a player',
    callers: ['admin'],
    example: { nickname: 'Castle' },
    body: z.strictObject({ nickname: nicknameSchema }),
    answer: accountSchema,
    soFar: accountSchema.partial().required({ id: true, nickname: true }),
    refusals: ['nickname_taken'],
  },
  deletePlayer: {
    method: 'DELETE',
    path: '/admin/players/{player}',
    summary: 'Delete a player, and erase their personal text',
    callers: ['admin'],
  },
  resetPassword: {
    method: 'PUT',
    path: '/admin/players/{player}/password',
    summary: "Set a player's password, and end all their logins",
    callers: ['admin'],
    example: { newPassword: 'hidden' },
    body: z.strictObject({ newPassword: passwordSchema }),
  },
  listBans: {
    method: 'GET',
    path: '/admin/bans',
    summary: 'List the banned players, the latest to register first',
    callers: ['admin'],
    query: pageQuerySchema,
    answer: pageSchema(playerBanSchema),
  },
  banPlayer: {
    method: 'PUT',
    path: '/admin/players/{player}/ban',
    summary: 'Ban a player',
    description:
      'It ends their logins, ticket and challenges, aborts their match and takes them off the boards.',
    callers: ['admin'],
    example: { reason: 'Played both sides' },
    body: z.strictObject({ reason: reasonSchema }),
  },
  unbanPlayer: {
    method: 'DELETE',
    path: '/admin/players/{player}/ban',
    summary: 'Lift a ban',
    callers: ['admin'],
  },
  adjustWallet: {
    method: 'POST',
    path: '/admin/players/{player}/adjustments',
    summary: 'Give or take coins',
    callers: ['admin'],
    example: { amount: '12.50', reason: 'A prize' },
    body: z.strictObject({
      amount: amountSchema.describe('Below zero to take coins away'),
      reason: reasonSchema,
    }),
    status: 201,
    answer: ledgerEntrySchema,
    refusals: ['insufficient_funds', 'wallet_full'],
  },
});

@Controller()
export class ModerationRoutes {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
    private readonly accounts: Accounts,
  ) {}

  @Serves(routes.getAccount)
  async get(request: RequestTo<typeof routes.getAccount>) {
    return this.accounts.forOperator(await this.directory.idOf(request.params.player), request);
  }

  @Serves(routes.renamePlayer)
  async rename(request: RequestTo<typeof routes.renamePlayer>) {
    const playerId = await this.directory.idOf(request.params.player);
    await this.services.command(accountsCalls.rename, { playerId, ...request.body }, request);
    return request.join(this.accounts.forOperator(playerId, request), { id: playerId, ...request.body });
  }

  @Serves(routes.deletePlayer)
  async delete(request: RequestTo<typeof routes.deletePlayer>) {
    // A retry names a player who is already gone, and accounts must see it to know it again.
    const playerId = await this.directory.idOfAnyPlayer(request.params.player);
    await this.services.command(accountsCalls.delete, { playerId }, request);
  }

  @Serves(routes.resetPassword)
  async resetPassword(request: RequestTo<typeof routes.resetPassword>) {
    const playerId = await this.directory.idOf(request.params.player);
    await this.services.command(accountsCalls.resetPassword, { playerId, ...request.body }, request);
  }

  @Serves(routes.listBans)
  bans(request: RequestTo<typeof routes.listBans>) {
    return this.services.ask(accountsCalls.bans, request.query, request);
  }

  @Serves(routes.banPlayer)
  async ban(request: RequestTo<typeof routes.banPlayer>) {
    const playerId = await this.directory.idOf(request.params.player);
    await this.services.command(accountsCalls.ban, { playerId, ...request.body }, request);
  }

  @Serves(routes.unbanPlayer)
  async unban(request: RequestTo<typeof routes.unbanPlayer>) {
    const playerId = await this.directory.idOf(request.params.player);
    await this.services.command(accountsCalls.unban, { playerId }, request);
  }

  @Serves(routes.adjustWallet)
  async adjust(request: RequestTo<typeof routes.adjustWallet>) {
    const { amount, reason } = request.body;
    const playerId = await this.directory.idOf(request.params.player);
    return this.services.command(
      accountsCalls.adjustWallet,
      { playerId, cents: parseCents(amount), reason },
      request,
    );
  }
}
