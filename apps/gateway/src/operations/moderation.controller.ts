import { accountsCalls, parseCents } from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { Services } from '../backends/services.js';
import { Accounts } from '../players/accounts.js';
import { Directory } from '../players/directory.js';
import { type RequestTo, Serves } from '../routing/serves.decorator.js';
import { moderationRoutes as routes } from './moderation.routes.js';

@Controller()
export class ModerationController {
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
