import { accountsCalls, type GameAction, type ProfileRecord } from '@duelog/contracts';
import { GameRegistry } from '@duelog/game-kit';
import { Injectable } from '@nestjs/common';
import { Services } from '../backends/services.js';
import type { PlayerCaller } from '../callers/caller.js';
import type { ApiRequest } from '../routing/api-request.js';
import { offeredGame } from './offered-game.js';

/** The caller's own profiles, for the generic routes and the friendly ones alike. */
@Injectable()
export class Profiles {
  constructor(
    private readonly services: Services,
    private readonly games: GameRegistry,
  ) {}

  read(game: string, request: ApiRequest<PlayerCaller>): Promise<ProfileRecord> {
    offeredGame(this.games, game);
    const { playerId } = request.caller;
    return this.services.ask(accountsCalls.profile, { playerId, game, forOwner: true }, request);
  }

  act(action: GameAction, request: ApiRequest<PlayerCaller>): Promise<ProfileRecord> {
    offeredGame(this.games, action.game);
    return this.services.command(
      accountsCalls.act,
      { playerId: request.caller.playerId, ...action },
      request,
    );
  }
}
