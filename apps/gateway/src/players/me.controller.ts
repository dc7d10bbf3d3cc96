import { accountsCalls, matchmakingCalls } from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { Services } from '../backends/services.js';
import { RateLimits } from '../limits/rate-limits.js';
import { type RequestTo, Serves } from '../routing/serves.decorator.js';
import { Accounts } from './accounts.js';
import { meRoutes as routes } from './me.routes.js';

@Controller()
export class MeController {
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
