import {
  loggedEventSchema,
  LOGS,
  nameSchema,
  pageQuerySchema,
  pageSchema,
  playerReferenceSchema,
  typesIn,
} from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Directory } from '../players/directory.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { LogSearch, SHORT_PAGES } from './log-search.js';

const MAX_REQUEST_ID_LENGTH = 128;

const routes = defineRoutes('Operations', {
  listEvents: {
    method: 'GET',
    path: '/admin/events',
    summary: 'List the events of every log, newest first',
    description: SHORT_PAGES,
    callers: ['admin'],
    query: pageQuerySchema.extend({
      log: z.enum(LOGS).optional(),
      type: z.enum(LOGS.flatMap(typesIn)).optional(),
      player: playerReferenceSchema.optional(),
      match: nameSchema.optional().describe("A match's id"),
      requestId: z.string().max(MAX_REQUEST_ID_LENGTH).optional().describe("An answer's X-Request-Id"),
      since: pageQuerySchema.shape.cursor.describe(
        'The `latest` of an earlier answer: lists only what came after it',
      ),
    }),
    answer: pageSchema(loggedEventSchema).extend({
      latest: z.string().describe('Marks where the logs ended at the first page'),
    }),
    refusals: ['not_found'],
  },
});

@Controller()
export class EventsRoutes {
  constructor(
    private readonly search: LogSearch,
    private readonly directory: Directory,
  ) {}

  @Serves(routes.listEvents)
  async list(request: RequestTo<typeof routes.listEvents>) {
    const { log: only, type, player, match: matchId, requestId, ...page } = request.query;

    const filter = {
      type,
      matchId,
      requestId,
      playerId: player && (await this.directory.idOfAnyPlayer(player)),
    };
    const logs = LOGS.filter((log) => (!only || log === only) && (!type || typesIn(log).includes(type)));
    return this.search.page(logs, filter, page, request);
  }
}
