import {
  accountsCalls,
  gameSchema,
  type GameSummary,
  itemsSchema,
  kindFields,
  kindOfGame,
  pageQuerySchema,
  pageSchema,
  type ProfileRecord,
  profileSchema,
} from '@duelog/contracts';
import type { InstalledGame } from '@duelog/game-kit/installed';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Directory } from '../players/directory.js';
import { Problem } from '../problems/problem.js';
import { pageOfList } from '../routing/pages.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { CurrentSite } from '../site/current-site.js';
import { Profiles } from './profiles.js';

const ownedProfilesSchema = itemsSchema(z.object({ game: z.string(), profile: profileSchema })).describe(
  'A game in which the player owns nothing is left out',
);

const routes = defineRoutes('Games', {
  listGames: {
    method: 'GET',
    path: '/games',
    summary: 'List the games on offer',
    callers: ['anonymous'],
    query: pageQuerySchema,
    answer: pageSchema(gameSchema),
  },
  getGame: {
    method: 'GET',
    path: '/games/{id}',
    summary: 'Get a game and its actions',
    callers: ['anonymous'],
    answer: gameSchema,
  },
  listProfiles: {
    method: 'GET',
    path: '/players/{player}/games',
    summary: 'List what anyone may see of what a player owns, game by game',
    callers: ['anonymous'],
    answer: ownedProfilesSchema,
  },
  getProfile: {
    method: 'GET',
    path: '/players/{player}/games/{game}',
    summary: 'Get what anyone may see of what a player owns in a game',
    callers: ['anonymous'],
    answer: profileSchema,
  },
  listMyProfiles: {
    method: 'GET',
    path: '/me/games',
    summary: 'List what you own, game by game',
    callers: ['player'],
    answer: ownedProfilesSchema,
  },
  getMyProfile: {
    method: 'GET',
    path: '/me/games/{game}',
    summary: 'Get what you own in a game',
    callers: ['player'],
    answer: profileSchema,
  },
  act: {
    method: 'POST',
    path: '/me/games/{game}/actions/{action}',
    summary: "Take one of a game's actions",
    description:
      'Answers with the profile, or null if the action retired it. Other games add 409 codes of their own.',
    callers: ['player'],
    example: { stefamonId: '2' },
    body: z.record(z.string(), z.unknown()).describe("What the action's own schema asks for"),
    answer: profileSchema.nullable(),
    refusals: [
      'game_failed',
      'insufficient_funds',
      'team_full',
      'already_owned',
      'character_exists',
      'no_training_points',
      'item_not_owned',
    ],
  },
});

@Controller()
export class GamesRoutes {
  constructor(
    private readonly site: CurrentSite,
    private readonly services: Services,
    private readonly directory: Directory,
    private readonly profiles: Profiles,
  ) {}

  @Serves(routes.listGames)
  async list({ query }: RequestTo<typeof routes.listGames>) {
    return pageOfList((await this.site.offeredGames()).map(summaryOf), query);
  }

  @Serves(routes.getGame)
  async get({ params }: RequestTo<typeof routes.getGame>) {
    return summaryOf(await this.site.offeredGame(params.id));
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
    const { id: game } = await this.site.offeredGame(request.params.game);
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

function summaryOf(game: InstalledGame): GameSummary {
  const { id, name, rulesVersion, hasBot, draws, results, profile } = game;
  return {
    id,
    name,
    rulesVersion,
    ...kindFields(kindOfGame(game)),
    pools: game.pools,
    profileGame: game.profileGame ?? null,
    hasBot,
    draws,
    results,
    directMatches: game.directMatches,
    actions: profile?.actions ?? {},
  };
}
