import { battlesCalls } from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { Services } from '../backends/services.js';
import { Directory } from '../players/directory.js';
import { type RequestTo, Serves } from '../routing/serves.decorator.js';
import { operationRoutes as routes } from './operations.routes.js';

/** Changes to the past. Ranking applies each by a rebuild, so all answer 202. */
@Controller()
export class CorrectionsController {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
  ) {}

  @Serves(routes.voidMatches)
  async void(request: RequestTo<typeof routes.voidMatches>) {
    const { matchId, player = '', since, reason, dryRun = false } = request.body;
    const target = matchId ? { matchId } : { playerId: await this.idOfKnown(player), since };
    return this.services.command(battlesCalls.voidMatches, { target, reason, dryRun }, request);
  }

  @Serves(routes.correctResult)
  correct(request: RequestTo<typeof routes.correctResult>) {
    return this.services.command(
      battlesCalls.correctResult,
      { matchId: request.params.id, ...request.body },
      request,
    );
  }

  @Serves(routes.defineSeason)
  defineSeason(request: RequestTo<typeof routes.defineSeason>) {
    return this.services.command(
      battlesCalls.defineSeason,
      { seasonId: request.params.id, ...request.body },
      request,
    );
  }

  /** A deleted player is still known by their matches. */
  private async idOfKnown(reference: string): Promise<string> {
    const playerId = await this.directory.idOfAnyPlayer(reference);
    const { items } = await this.services.ask(battlesCalls.listMatches, { playerId, limit: 1 });
    return items.length > 0 ? playerId : this.directory.idOf(playerId);
  }
}
