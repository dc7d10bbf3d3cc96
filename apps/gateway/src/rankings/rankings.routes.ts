import type { Readable } from 'node:stream';
import {
  boardStandingSchema,
  BOT,
  historySchema,
  itemsSchema,
  leaderboardSchema,
  nameSchema,
  outcomeSchema,
  type Page,
  pageQuerySchema,
  type PageRequest,
  pageSchema,
  playerReferenceSchema,
  rankingCalls,
  seasonSchema,
  standingsQuerySchema,
} from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { Downloads } from '../limits/downloads.js';
import { Directory } from '../players/directory.js';
import type { ApiRequest } from '../routing/api-request.js';
import { wholeList } from '../routing/pages.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { HISTORY_SHEET, LEADERBOARD_SHEET, type Sheet, toCsv } from './csv.js';
import { Rankings } from './rankings.js';

const routes = defineRoutes('Rankings', {
  getLeaderboard: {
    method: 'GET',
    path: '/leaderboards/{board}',
    summary: "Read a board: overall, or a game's id",
    callers: ['anonymous'],
    query: pageQuerySchema.extend({
      ...standingsQuerySchema.shape,
      around: playerReferenceSchema.optional().describe('Puts this player in the middle of the page'),
    }),
    answer: leaderboardSchema,
    csv: true,
    etag: true,
  },
  getStandings: {
    method: 'GET',
    path: '/players/{player}/standings',
    summary: "Get a player's place on every board",
    callers: ['anonymous'],
    query: standingsQuerySchema,
    answer: itemsSchema(boardStandingSchema),
    etag: true,
  },
  getHistory: {
    method: 'GET',
    path: '/players/{player}/matches',
    summary: "List a player's matches, the last recorded first",
    callers: ['anonymous'],
    query: pageQuerySchema.extend({
      game: nameSchema.optional(),
      outcome: outcomeSchema.optional(),
      opponent: playerReferenceSchema.optional().describe("A player's id or nickname, or bot"),
    }),
    answer: pageSchema(historySchema),
    csv: true,
    etag: true,
  },
  listSeasons: {
    method: 'GET',
    path: '/seasons',
    summary: 'List seasons',
    callers: ['anonymous'],
    query: pageQuerySchema,
    answer: pageSchema(seasonSchema),
  },
});

@Controller()
export class RankingsRoutes {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
    private readonly rankings: Rankings,
    private readonly downloads: Downloads,
  ) {}

  @Serves(routes.getLeaderboard)
  async leaderboard(request: RequestTo<typeof routes.getLeaderboard>) {
    const { params, query } = request;
    const around = query.around && (await this.directory.idOf(query.around));
    return this.pageOrCsv(request, LEADERBOARD_SHEET, (page) =>
      this.rankings.leaderboard({ ...query, board: params.board, around, ...page }, request),
    );
  }

  @Serves(routes.getStandings)
  async standings(request: RequestTo<typeof routes.getStandings>) {
    const player = await this.directory.require(request.params.player);
    return {
      items: await this.rankings.standings({ playerId: player.id, ...request.query }, request, [player]),
    };
  }

  @Serves(routes.getHistory)
  async history(request: RequestTo<typeof routes.getHistory>) {
    const { opponent, ...filter } = request.query;
    const [playerId, opponentId] = await Promise.all([
      this.directory.idOf(request.params.player),
      opponent?.toLowerCase() === BOT.id ? BOT.id : opponent && this.idOfOpponent(opponent),
    ]);
    return this.pageOrCsv(request, HISTORY_SHEET, (page) =>
      this.rankings.history({ ...filter, playerId, opponentId, ...page }, request),
    );
  }

  @Serves(routes.listSeasons)
  seasons(request: RequestTo<typeof routes.listSeasons>) {
    return this.services.ask(rankingCalls.seasons, request.query, request);
  }

  /** They may have been merged or deleted since. */
  private async idOfOpponent(reference: string): Promise<string> {
    return (await this.directory.find(reference))?.id ?? this.directory.idOfAnyPlayer(reference);
  }

  private async pageOrCsv<Listed extends Page<object>>(
    request: ApiRequest<ApiRequest['caller'], unknown, PageRequest>,
    sheet: Sheet,
    read: (page: PageRequest) => Promise<Listed>,
  ): Promise<Listed | Readable> {
    const { limit, cursor } = request.query;
    if (!request.prefersCsv()) return read({ limit, cursor });

    const given = request.http.query as Record<string, unknown>;
    const page = given.limit || given.cursor || given.around ? await read({ limit, cursor }) : undefined;
    const rows = page?.items ?? (await wholeList(read));
    if (page?.nextCursor) request.reply.header('x-next-cursor', page.nextCursor);
    return this.downloads.send(request, { name: sheet.fileName, type: 'text/csv' }, toCsv(sheet, rows));
  }
}
