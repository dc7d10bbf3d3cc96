import {
  callTo,
  type Heads,
  isRefusal,
  loggedEventSchema,
  type LogName,
  LOGS,
  MAX_COMMITS_PER_SEARCH,
  nameSchema,
  ownerOf,
  pageQuerySchema,
  pageSchema,
  playerReferenceSchema,
  systemCalls,
  typesIn,
} from '@duelog/contracts';
import { decodeCursor, encodeCursor } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Directory } from '../players/directory.js';
import { invalidField, Problem } from '../problems/problem.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { Statuses } from '../services/statuses.js';
import { mergeNewestFirst, type Searched } from './merge-events.js';

const MAX_REQUEST_ID_LENGTH = 128;

const position = z.int().min(0);
const marksSchema = z.partialRecord(z.enum(LOGS), position);
const cursorSchema = z.strictObject({
  points: z.partialRecord(z.enum(LOGS), z.tuple([position, position])),
  heads: marksSchema,
});

const routes = defineRoutes('Operations', {
  listEvents: {
    method: 'GET',
    path: '/admin/events',
    summary: 'List the events of every log, newest first',
    description: `A page searches up to ${MAX_COMMITS_PER_SEARCH.toLocaleString('en')} commits of each log, so it can be short or empty and still have a nextCursor.`,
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
    private readonly services: Services,
    private readonly statuses: Statuses,
    private readonly directory: Directory,
  ) {}

  @Serves(routes.listEvents)
  async list(request: RequestTo<typeof routes.listEvents>) {
    const { log: only, type, player, match: matchId, requestId, limit, cursor, since } = request.query;
    const [resumed, known] = [decodeCursor(cursor, cursorSchema), decodeCursor(since, marksSchema)];
    if (isRefusal(resumed)) throw Problem.from(resumed);
    if (isRefusal(known))
      throw invalidField('since', 'Send the latest of an earlier answer, as it was given');

    const filter = {
      type,
      matchId,
      requestId,
      playerId: player && (await this.directory.idOfAnyPlayer(player)),
    };
    const logs = LOGS.filter((log) => (!only || log === only) && (!type || typesIn(log).includes(type)));
    const heads = resumed.after?.heads ?? (await this.headsOf(logs));
    const searches = logs.map(async (log): Promise<Searched> => {
      const from = resumed.after?.points[log] ?? [heads[log] ?? 0, 0];
      const search = { log, filter, from, after: known.after?.[log] ?? 0, limit: limit + 1 };
      const isDone = from[0] <= search.after;
      return {
        log,
        from,
        ...(isDone
          ? { found: [] }
          : await this.services.ask(callTo(ownerOf(log), systemCalls.events), search, request)),
      };
    });
    const { items, points } = mergeNewestFirst(await Promise.all(searches), limit);
    return { items, nextCursor: points && encodeCursor({ points, heads }), latest: encodeCursor(heads) };
  }

  private async headsOf(logs: LogName[]): Promise<Heads> {
    const headOf = (log: LogName) =>
      this.statuses.headOf(log).catch(() => {
        throw new Problem(
          'unavailable',
          `The ${ownerOf(log)} service does not answer. Try again shortly, or ask for another log.`,
        );
      });
    return Object.fromEntries(await Promise.all(logs.map(async (log) => [log, await headOf(log)] as const)));
  }
}
