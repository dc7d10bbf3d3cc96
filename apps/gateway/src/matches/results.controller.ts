import { battlesCalls, type Pair } from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { Services } from '../backends/services.js';
import { Directory } from '../players/directory.js';
import { type RequestTo, Serves } from '../routing/serves.decorator.js';
import { Matches } from './matches.js';
import { matchRoutes as routes } from './matches.routes.js';

/** Matches that were played elsewhere, and are recorded after the fact. */
@Controller()
export class ResultsController {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
    private readonly matches: Matches,
  ) {}

  @Serves(routes.recordResult)
  async record(request: RequestTo<typeof routes.recordResult>) {
    const result = await this.withPlayerIds(request.body);
    return this.matches.show(
      await this.services.command(battlesCalls.recordResult, result, request),
      request,
    );
  }

  @Serves(routes.recordResults)
  async recordBatch(request: RequestTo<typeof routes.recordResults>) {
    const { dryRun = false } = request.body;
    const results = await Promise.all(request.body.results.map((result) => this.withPlayerIds(result)));
    const latestRatedAt = new Map<string, string | null>();
    for (const game of new Set(results.map(({ game }) => game)))
      latestRatedAt.set(game, await this.services.ask(battlesCalls.latestRated, { game }, request));
    const items = await this.services.command(battlesCalls.recordResults, { results, dryRun }, request);
    return { items, latestRatedAt: Object.fromEntries(latestRatedAt) };
  }

  private async withPlayerIds<Result extends { players: Pair<string> }>({ players, ...result }: Result) {
    const [first, second] = await Promise.all([
      this.directory.require(players[0]),
      this.directory.require(players[1]),
    ]);
    const playerIds: Pair<string> = [first.id, second.id];
    return { ...result, playerIds, hasBannedPlayer: first.banned || second.banned };
  }
}
