import { accountsCalls, type SessionRecord, type WayIn } from '@duelog/contracts';
import { Runtime } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { holdsKey } from '../callers/caller.js';
import { RateLimits } from '../limits/rate-limits.js';
import { Directory } from '../players/directory.js';
import { Problem } from '../problems/problem.js';
import type { ApiRequest } from '../routing/api-request.js';
import { Services } from '../services/services.js';

/** Lets known players in, and makes new ones for those who may. */
@Injectable()
export class Entrance {
  constructor(
    private readonly runtime: Runtime,
    private readonly services: Services,
    private readonly directory: Directory,
    private readonly limits: RateLimits,
  ) {}

  requireOpen({ caller }: ApiRequest): void {
    if (this.runtime.settings.DUELOG_REGISTRATION === 'closed' && !holdsKey(caller))
      throw new Problem(
        'registration_closed',
        'This Duelog takes no new players. Ask its operator for an account.',
      );
  }

  async signIn(way: WayIn, nickname: string | undefined, request: ApiRequest) {
    const session = await this.services
      .command(accountsCalls.signIn, { way }, request)
      .catch(async (error: unknown) => {
        if (!(error instanceof Problem) || error.code !== 'not_found') throw error;
        if ('deviceSecret' in way && this.runtime.settings.DUELOG_GUESTS === 'off')
          throw new Problem('guests_off', 'This Duelog takes no guests. Register, or log in.');
        this.requireOpen(request);
        await this.limits.countRegistration(request.http);
        return this.services.command(accountsCalls.signIn, { way, newcomer: { nickname } }, request);
      });
    return this.show(session, request);
  }

  async show({ player, ...tokens }: SessionRecord, request: ApiRequest) {
    return { ...tokens, player: await this.directory.withScoreSoFar(player, request) };
  }
}
