import { accountsCalls, type GameAction, type ProfileRecord } from '@duelog/contracts';

import { Injectable } from '@nestjs/common';
import type { PlayerCaller } from '../callers/caller.js';
import { Problem } from '../problems/problem.js';
import type { ApiRequest } from '../routing/api-request.js';
import { Services } from '../services/services.js';
import { CurrentSite } from '../site/current-site.js';

/** Players' profiles, for the generic routes and the friendly ones alike. */
@Injectable()
export class Profiles {
  constructor(
    private readonly services: Services,
    private readonly site: CurrentSite,
  ) {}

  async read(game: string, request: ApiRequest<PlayerCaller>): Promise<ProfileRecord> {
    await this.site.offeredGame(game);
    const { playerId } = request.caller;
    return this.services.ask(accountsCalls.profile, { playerId, game, forOwner: true }, request);
  }

  async list(owner: { playerId: string; forOwner: boolean }, request: ApiRequest) {
    const gamesWithProfiles = (await this.site.offeredGames()).filter(({ profile }) => profile);
    const items = await Promise.all(
      gamesWithProfiles.map(async ({ id: game }) => {
        // One game that fails must not hide what the player owns in the others.
        const profile = await this.services
          .ask(accountsCalls.profile, { ...owner, game }, request)
          .catch((error: Error) =>
            error instanceof Problem && error.code === 'game_failed' ? null : Promise.reject(error),
          );
        return profile ? [{ game, profile }] : [];
      }),
    );
    return { items: items.flat() };
  }

  async act(action: GameAction, request: ApiRequest<PlayerCaller>): Promise<ProfileRecord> {
    await this.site.offeredGame(action.game);
    return this.services.command(
      accountsCalls.act,
      { playerId: request.caller.playerId, ...action },
      request,
    );
  }
}
