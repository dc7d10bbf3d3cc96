import { accountsCalls, type GameSummary, type ProfileRecord } from '@duelog/contracts';
import { type Game, GameRegistry } from '@duelog/game-kit';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Services } from '../backends/services.js';
import { Directory } from '../players/directory.js';
import { Problem } from '../problems/problem.js';
import { pageOfList } from '../routing/pages.js';
import { type RequestTo, Serves } from '../routing/serves.decorator.js';
import { gameRoutes as routes } from './games.routes.js';
import { offeredGame } from './offered-game.js';
import { Profiles } from './profiles.js';

@Controller()
export class GamesController {
  private readonly summaries: GameSummary[];

  constructor(
    private readonly games: GameRegistry,
    private readonly services: Services,
    private readonly directory: Directory,
    private readonly profiles: Profiles,
  ) {
    this.summaries = games.all().map(summaryOf);
  }

  @Serves(routes.listGames)
  list({ query }: RequestTo<typeof routes.listGames>) {
    return pageOfList(this.summaries, query);
  }

  @Serves(routes.getGame)
  get({ params }: RequestTo<typeof routes.getGame>) {
    return summaryOf(offeredGame(this.games, params.id));
  }

  @Serves(routes.listProfiles)
  async allProfiles(request: RequestTo<typeof routes.listProfiles>) {
    const playerId = await this.directory.idOf(request.params.player);
    return this.profiles.list({ playerId, forOwner: false }, request);
  }

  @Serves(routes.listMyProfiles)
  allOwnProfiles(request: RequestTo<typeof routes.listMyProfiles>) {
    return this.profiles.list({ playerId: request.caller.playerId, forOwner: true }, request);
  }

  @Serves(routes.getProfile)
  async profile(request: RequestTo<typeof routes.getProfile>) {
    const game = offeredGame(this.games, request.params.game).id;
    const playerId = await this.directory.idOf(request.params.player);
    return existing(
      await this.services.ask(accountsCalls.profile, { playerId, game, forOwner: false }, request),
    );
  }

  @Serves(routes.getMyProfile)
  async ownProfile(request: RequestTo<typeof routes.getMyProfile>) {
    return existing(await this.profiles.read(request.params.game, request));
  }

  @Serves(routes.act)
  act(request: RequestTo<typeof routes.act>) {
    return this.profiles.act({ ...request.params, input: request.body }, request);
  }
}

function existing(profile: ProfileRecord) {
  if (!profile) throw new Problem('not_found', 'This player owns nothing in this game yet.');
  return profile;
}

function summaryOf({ id, name, rulesVersion, draws, results, ...game }: Game): GameSummary {
  const actions = Object.entries(game.profile?.actions ?? {}).map(
    ([action, { input }]) =>
      [action, z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' })] as const,
  );
  return {
    id,
    name,
    rulesVersion,
    resolved: game.resolve !== undefined,
    hasBot: game.bot !== undefined,
    draws,
    results,
    actions: Object.fromEntries(actions),
  };
}
