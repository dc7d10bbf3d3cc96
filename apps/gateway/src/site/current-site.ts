import { siteCalls, unknownGame } from '@duelog/contracts';
import { Games, type InstalledGame } from '@duelog/game-kit/installed';
import { SiteCopy } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { Problem } from '../problems/problem.js';
import { within } from '../services/effects.js';
import { Services } from '../services/services.js';

/** A route that needs nothing else of battles must not hang with it. */
const READ_TIMEOUT_MS = 1_000;

/** The site and its games as they are now. */
@Injectable()
export class CurrentSite extends SiteCopy {
  constructor(games: Games, services: Services) {
    super(games, () => within(READ_TIMEOUT_MS, services.ask(siteCalls.site, null), null));
  }

  async offeredGames(): Promise<InstalledGame[]> {
    await this.fresh();
    return this.games.all();
  }

  /** Throws a 404 for a game that is unknown or hidden. */
  async offeredGame(id: string): Promise<InstalledGame> {
    await this.fresh();
    const game = this.games.find(id);
    if (!game) throw Problem.from(unknownGame());
    return game;
  }

  /** Even a hidden one. */
  async hasGame(id: string): Promise<boolean> {
    if (!this.games.findInstalled(id)) await this.fresh();
    return this.games.findInstalled(id) !== undefined;
  }
}
