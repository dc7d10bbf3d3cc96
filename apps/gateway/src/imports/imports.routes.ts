import {
  battlesCalls,
  importCalls,
  itemsSchema,
  MAX_PAGE_ITEMS,
  nameSchema,
  pageQuerySchema,
  pageSchema,
  playerReferenceSchema,
  wholeNumberSchema,
} from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Directory } from '../players/directory.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';

const MAX_NAMES = 200;
const MAX_KEYS = 500;
const MAX_LISTED_MATCHES = 5_000;
const IMPORTERS = ['scorer', 'referee', 'admin'] as const;

const routes = defineRoutes('Imports', {
  findNames: {
    method: 'POST',
    path: '/imports/names',
    summary: 'Find who up to 200 names are',
    kind: 'query',
    callers: IMPORTERS,
    example: { names: ['Ada', 'Nobody'] },
    body: z.strictObject({ names: z.array(playerReferenceSchema).max(MAX_NAMES) }),
    answer: itemsSchema(
      z.object({
        name: z.string().describe('As it was asked. A name that nobody has is left out'),
        id: z.string(),
        formerId: z.string().optional().describe('The id that the name had before it was merged'),
        banned: z.boolean(),
      }),
    ),
  },
  findKeys: {
    method: 'POST',
    path: '/imports/keys',
    summary: 'Find the matches that have some of up to 500 externalIds',
    kind: 'query',
    callers: IMPORTERS,
    example: { game: 'classic', externalIds: ['cup-1'] },
    body: z.strictObject({ game: nameSchema, externalIds: z.array(nameSchema).max(MAX_KEYS) }),
    answer: itemsSchema(z.object({ externalId: z.string(), matchId: z.string() })).extend({
      latestRatedAt: z.iso.datetime().nullable().describe("When the game's latest ranked match ended"),
    }),
  },
  listEnded: {
    method: 'GET',
    path: '/imports/matches',
    summary: "List the ids and times of a game's ended matches, the last recorded first",
    callers: IMPORTERS,
    query: pageQuerySchema.extend({
      game: nameSchema,
      limit: wholeNumberSchema
        .pipe(z.int().min(1).max(MAX_LISTED_MATCHES))
        .optional()
        .describe('1 to 5,000, and 100 unless told'),
    }),
    answer: pageSchema(z.object({ id: z.string(), endedAt: z.iso.datetime() })),
  },
});

/** What an importer asks in bulk, to compare a file with what is recorded. None of it writes. */
@Controller()
export class ImportsRoutes {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
  ) {}

  @Serves(routes.findNames)
  async names({ body: { names } }: RequestTo<typeof routes.findNames>) {
    const players = await Promise.all(names.map((name) => this.directory.find(name)));
    return {
      items: players.flatMap((player, index) =>
        player
          ? { name: names[index]!, id: player.id, formerId: player.formerId, banned: player.banned }
          : [],
      ),
    };
  }

  @Serves(routes.findKeys)
  async keys(request: RequestTo<typeof routes.findKeys>) {
    const { game, externalIds } = request.body;
    const [items, latestRatedAt] = await Promise.all([
      this.services.ask(importCalls.findKeys, { externalIds }, request),
      this.services.ask(battlesCalls.latestRated, { game }, request),
    ]);
    return { items, latestRatedAt };
  }

  @Serves(routes.listEnded)
  ended(request: RequestTo<typeof routes.listEnded>) {
    return this.services.ask(
      importCalls.listEnded,
      { ...request.query, limit: request.query.limit ?? MAX_PAGE_ITEMS },
      request,
    );
  }
}
