import { setTimeout } from 'node:timers/promises';
import {
  boundedText,
  nameSchema,
  omittable,
  OVERALL_BOARD,
  SITE_FRESH_MS,
  siteCalls,
} from '@duelog/contracts';
import { Games } from '@duelog/game-kit/installed';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { CurrentSite } from './current-site.js';

const DEFAULT_NAME = 'Duelog';
const MAX_NAME_LENGTH = 60;
const MAX_OFFERED_GAMES = 1_000;
const ID_ADVICE = 'An id is a lower-case letter and up to 39 more letters, digits or hyphens';

const shownNameSchema = boundedText(MAX_NAME_LENGTH)
  .trim()
  .normalize()
  .min(1)
  .refine((name) => !/\p{Cc}/u.test(name), 'A name is one line');
const resultsSchema = z.enum(['players', 'referee']).describe('Who may report a win');

const siteSchema = z.object({ name: z.string() }).meta({ id: 'Site' });
const siteSettingsSchema = siteSchema
  .extend({
    games: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        draws: z.boolean(),
        results: resultsSchema,
        profileGame: z.string().nullable(),
        defined: z.boolean().describe('False for a game that is built in or comes from DUELOG_GAMES'),
        enabled: z.boolean().describe('False if DUELOG_GAMES_ENABLED leaves it out'),
        offered: z.boolean(),
      }),
    ),
  })
  .meta({ id: 'SiteSettings' });

const routes = defineRoutes('Site', {
  getSite: {
    method: 'GET',
    path: '/site',
    summary: "Get the site's name",
    callers: ['anonymous'],
    answer: siteSchema,
  },
  getSiteSettings: {
    method: 'GET',
    path: '/admin/site',
    summary: "Get the site's name and all its games, hidden ones too",
    callers: ['admin'],
    answer: siteSettingsSchema,
  },
  changeSite: {
    method: 'PATCH',
    path: '/admin/site',
    summary: "Set the site's name, or the games on offer",
    description: 'A hidden game starts no match and takes no result. Its board and its matches stay.',
    callers: ['admin'],
    example: { name: 'Duelog' },
    body: z.strictObject({
      name: shownNameSchema.optional(),
      offeredGames: omittable(z.array(nameSchema).min(1).max(MAX_OFFERED_GAMES)),
    }),
  },
  defineGame: {
    method: 'PUT',
    path: '/admin/games/{id}',
    summary: 'Define a reported game, or change one that was defined here',
    callers: ['admin'],
    params: z.object({
      id: boundedText(40, ID_ADVICE)
        .regex(/^[a-z][a-z0-9-]*$/, ID_ADVICE)
        .refine((id) => id !== OVERALL_BOARD, 'This names the board of all games'),
    }),
    example: { name: 'Table tennis', draws: false },
    body: z.strictObject({
      name: shownNameSchema,
      draws: z.boolean().default(true),
      results: resultsSchema.default('players'),
    }),
    refusals: ['game_installed', 'too_many_games'],
  },
});

@Controller()
export class SiteRoutes {
  constructor(
    private readonly services: Services,
    private readonly site: CurrentSite,
    private readonly games: Games,
  ) {}

  @Serves(routes.getSite)
  async get() {
    return { name: (await this.site.fresh()).name ?? DEFAULT_NAME };
  }

  @Serves(routes.getSiteSettings)
  async settings(request: RequestTo<typeof routes.getSiteSettings>) {
    // Not the copy, which outlasts an outage: the operator is about to act on this.
    const site = await this.services.ask(siteCalls.site, null, request);
    const { configured } = this.games;
    const defined = site.games.filter(({ id }) => !configured.some((game) => game.id === id));
    const games = [
      ...configured.map(({ id, name, draws, results, profileGame = null, enabled }) => ({
        id,
        name,
        draws,
        results,
        profileGame,
        defined: false,
        enabled,
      })),
      ...defined.map((game) => ({ ...game, profileGame: null, defined: true, enabled: true })),
    ];
    return {
      name: site.name ?? DEFAULT_NAME,
      games: games.map((game) => ({ ...game, offered: game.enabled && !site.hiddenGames.includes(game.id) })),
    };
  }

  @Serves(routes.changeSite)
  async change(request: RequestTo<typeof routes.changeSite>) {
    await this.services.command(siteCalls.changeSite, request.body, request);
    await setTimeout(SITE_FRESH_MS);
  }

  @Serves(routes.defineGame)
  async define(request: RequestTo<typeof routes.defineGame>) {
    await this.services.command(siteCalls.defineGame, { id: request.params.id, ...request.body }, request);
    await setTimeout(SITE_FRESH_MS);
  }
}
