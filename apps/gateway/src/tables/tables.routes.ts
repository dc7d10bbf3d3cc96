import { Readable } from 'node:stream';
import {
  battlesCalls,
  type Call,
  gameFailed,
  itemsSchema,
  matchSchema,
  moveRequestSchema,
  playedMoveSchema,
  tableCalls,
  tableSchema,
  wholeNumberSchema,
} from '@duelog/contracts';
import { GameFailure, Games, orFailure } from '@duelog/game-kit/installed';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Matches } from '../matches/matches.js';
import { Problem } from '../problems/problem.js';
import { type ApiRequest, LANGUAGE_HEADER } from '../routing/api-request.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { Tables } from './tables.js';

const routes = defineRoutes('Tables', {
  getTable: {
    method: 'GET',
    path: '/matches/{id}/table',
    summary: "Get a hosted match's table, as your side or a spectator sees it",
    callers: ['anonymous', 'player'],
    query: z.object({ turn: wholeNumberSchema.optional().describe('An earlier turn, as it began') }),
    answer: tableSchema,
  },
  makeMove: {
    method: 'POST',
    path: '/matches/{id}/moves',
    summary: 'Make a move',
    description: 'The same move for the same turn again answers as before.',
    callers: ['player'],
    limit: 'moves',
    example: { turn: 0, move: 'e4' },
    body: moveRequestSchema,
    status: 201,
    answer: tableSchema,
    refusals: ['not_your_turn', 'stale_turn', 'illegal_move', 'match_over', 'game_failed'],
  },
  listMoves: {
    method: 'GET',
    path: '/matches/{id}/moves',
    summary: 'List every move of a hosted match that has ended',
    callers: ['anonymous'],
    headers: { Accept: "A game's own notation, such as application/x-chess-pgn" },
    answer: itemsSchema(playedMoveSchema),
    refusals: ['match_playing', 'game_failed'],
  },
  resign: {
    method: 'POST',
    path: '/matches/{id}/resignation',
    summary: 'Resign at a table',
    callers: ['player'],
    headers: LANGUAGE_HEADER,
    answer: matchSchema,
    refusals: ['match_over'],
  },
  offerDraw: {
    method: 'PUT',
    path: '/matches/{id}/draw-offer',
    summary: 'Offer, accept or claim a draw',
    description: 'Two offers are a draw. An offer stands until the other side moves or declines.',
    callers: ['player'],
    answer: tableSchema,
    refusals: ['match_over', 'draw_not_allowed', 'too_many_updates'],
  },
  declineDraw: {
    method: 'DELETE',
    path: '/matches/{id}/draw-offer',
    summary: "Decline the other side's offer of a draw",
    callers: ['player'],
    answer: tableSchema,
    refusals: ['match_over'],
  },
});

@Controller()
export class TablesRoutes {
  constructor(
    private readonly services: Services,
    private readonly tables: Tables,
    private readonly matches: Matches,
    private readonly games: Games,
  ) {}

  @Serves(routes.getTable)
  table(request: RequestTo<typeof routes.getTable>) {
    const { caller, params, query } = request;
    return this.tables.read(
      { matchId: params.id, playerId: caller.kind === 'player' ? caller.playerId : null, ...query },
      request,
    );
  }

  @Serves(routes.makeMove)
  move(request: RequestTo<typeof routes.makeMove>) {
    return this.command(tableCalls.move, { ...seatOf(request), ...request.body }, request);
  }

  @Serves(routes.listMoves)
  async moves(request: RequestTo<typeof routes.listMoves>) {
    const matchId = request.params.id;
    const { moves, clock } = await this.services.ask(tableCalls.moves, { matchId }, request);
    const record = await this.services.ask(battlesCalls.match, { matchId }, request);
    const { rulesVersion, startedAt, result, endReason } = record;
    const game = this.games.findInstalled(record.game);
    const mediaType = request.prefersToJson(game?.notations[rulesVersion] ?? []);
    if (!game || !mediaType) return { items: moves };
    const names = await this.matches.nicknamesIn(record, request.language());
    const scoresheet = { matchId, names, startedAt, clock, moves, result, endReason };
    const text = await orFailure(game.run('writeNotation', { rulesVersion, scoresheet }));
    if (text instanceof GameFailure) throw Problem.from(gameFailed(game.id));
    request.reply.type(`${mediaType}; charset=utf-8`).header('content-disposition', 'attachment');
    return Readable.from([text], { objectMode: false });
  }

  @Serves(routes.resign)
  async resign(request: RequestTo<typeof routes.resign>) {
    return this.matches.show(await this.command(tableCalls.resign, seatOf(request), request), request);
  }

  @Serves(routes.offerDraw)
  offerDraw(request: RequestTo<typeof routes.offerDraw>) {
    return this.command(tableCalls.offerDraw, seatOf(request), request);
  }

  @Serves(routes.declineDraw)
  declineDraw(request: RequestTo<typeof routes.declineDraw>) {
    return this.command(tableCalls.declineDraw, seatOf(request), request);
  }

  private command<Input extends { matchId: string }, Output>(
    call: Call<Input, Output>,
    input: NoInfer<Input>,
    request: ApiRequest,
  ) {
    return this.services
      .command(call, input, request)
      .catch((error: unknown) => this.tables.refuse(input.matchId, error));
  }
}

function seatOf({ params, caller }: { params: { id: string }; caller: { playerId: string } }) {
  return { matchId: params.id, playerId: caller.playerId };
}
