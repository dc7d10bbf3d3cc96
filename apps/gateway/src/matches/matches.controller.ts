import { battlesCalls, matchmakingCalls, type Opponent, type Pair } from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { Services } from '../backends/services.js';
import type { Caller } from '../callers/caller.js';
import { Directory } from '../players/directory.js';
import { Problem } from '../problems/problem.js';
import { type RequestTo, Serves } from '../routing/serves.decorator.js';
import { Matches } from './matches.js';
import { matchRoutes as routes } from './matches.routes.js';

const playerIdOf = (caller: Caller) => (caller.kind === 'player' ? caller.playerId : null);

@Controller()
export class MatchesController {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
    private readonly matches: Matches,
  ) {}

  @Serves(routes.startMatch)
  async start(request: RequestTo<typeof routes.startMatch>) {
    const { caller, body } = request;
    const { game, players } = body;
    if (caller.kind === 'referee') {
      if (!players) throw new Problem('forbidden', 'The referee does not play. Name both sides in players.');
      const sides = await Promise.all([
        this.directory.require(players[0]),
        this.directory.require(players[1]),
      ]);
      const playerIds: Pair<string> = [sides[0].id, sides[1].id];
      return this.matches.start(matchmakingCalls.refereeMatch, { game, playerIds }, request, sides);
    }
    if (players) throw new Problem('forbidden', 'Only the referee names both players. Name an opponent.');
    const { playerId } = caller;
    const [named, own] =
      body.opponent === undefined
        ? []
        : await Promise.all([this.directory.require(body.opponent), this.directory.find(playerId)]);
    const opponent: Opponent = named
      ? { kind: 'named', playerId: named.id }
      : { kind: body.bot ? 'bot' : 'random' };
    return this.matches.start(matchmakingCalls.startMatch, { playerId, game, opponent }, request, [
      own,
      named,
    ]);
  }

  @Serves(routes.listMatches)
  async list(request: RequestTo<typeof routes.listMatches>) {
    const { player, ...filter } = request.query;
    const playerId = player && (await this.directory.idOf(player));
    const { items, nextCursor } = await this.services.ask(
      battlesCalls.listMatches,
      { ...filter, playerId },
      request,
    );
    return { items: await this.matches.showList(items, request), nextCursor };
  }

  @Serves(routes.getMatch)
  async get(request: RequestTo<typeof routes.getMatch>) {
    const match = await this.services.ask(battlesCalls.match, { matchId: request.params.id }, request);
    return this.matches.show(match, request);
  }

  @Serves(routes.annotateMatch)
  async annotate(request: RequestTo<typeof routes.annotateMatch>) {
    const annotation = { matchId: request.params.id, ...request.body };
    return this.matches.show(
      await this.services.command(battlesCalls.annotate, annotation, request),
      request,
    );
  }

  @Serves(routes.reportResult)
  async report(request: RequestTo<typeof routes.reportResult>) {
    const { caller, params, body } = request;
    if (caller.kind === 'player' && body.data)
      throw new Problem('forbidden', 'Only the referee attaches data. Send the result alone.');
    const report = { matchId: params.id, playerId: playerIdOf(caller), ...body };
    return this.matches.show(await this.services.command(battlesCalls.report, report, request), request);
  }

  @Serves(routes.abortMatch)
  async abort(request: RequestTo<typeof routes.abortMatch>) {
    const abort = { matchId: request.params.id, playerId: playerIdOf(request.caller) };
    return this.matches.show(await this.services.command(battlesCalls.abort, abort, request), request);
  }

  @Serves(routes.verifyMatch)
  verify(request: RequestTo<typeof routes.verifyMatch>) {
    return this.services.ask(battlesCalls.verify, { matchId: request.params.id }, request);
  }
}
