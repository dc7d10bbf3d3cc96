import {
  boardRequestSchema,
  flagSchema,
  MAX_ENTRANTS,
  pageLimitSchema,
  pageQuerySchema,
  pageSchema,
  pairingSchema,
  placingSchema,
  roundRequestSchema,
  roundSchema,
  tieBreakSchema,
  tournamentsCalls,
  wholeNumberSchema,
} from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Downloads } from '../limits/downloads.js';
import { Directory } from '../players/directory.js';
import { type Sheet, toCsv } from '../rankings/csv.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { ORGANISERS, organising, Tournaments } from './tournaments.js';

/** Room for the largest Swiss, with each player named in full. */
const MAX_PAIRINGS_BYTES = 512 * 1_024;

const STANDINGS_SHEET: Sheet = {
  fileName: 'standings.csv',
  columns: {
    rank: 'rank',
    playerId: 'player.id',
    nickname: 'player.nickname',
    points: 'points',
    ...Object.fromEntries(tieBreakSchema.options.map((name) => [name, `tieBreaks.${name}`])),
    withdrawn: 'withdrawn',
    prize: 'prize',
  },
};

const roundParams = z.object({ id: z.string(), round: wholeNumberSchema });

const routes = defineRoutes('Tournaments', {
  pairRound: {
    method: 'POST',
    path: '/tournaments/{id}/rounds',
    summary: 'Pair the next round',
    description: 'The first starts the tournament. The same round again gives the same pairings.',
    callers: ORGANISERS,
    example: { round: 1 },
    body: roundRequestSchema,
    maxBodyBytes: MAX_PAIRINGS_BYTES,
    status: 201,
    answer: roundSchema,
    refusals: ['round_unfinished', 'round_paired', 'no_such_round', 'no_pairing', 'tournament_over'],
  },
  getRound: {
    method: 'GET',
    path: '/tournaments/{id}/rounds/{round}',
    summary: "Get a round's pairings and results",
    callers: ['anonymous'],
    params: roundParams,
    answer: roundSchema,
  },
  enterBoardResult: {
    method: 'PUT',
    path: '/tournaments/{id}/rounds/{round}/boards/{board}',
    summary: "Enter a board's result, or correct it",
    description:
      'A played game becomes a ranked match. While the tie of a knock-out is open, each result is its next game.',
    callers: ORGANISERS,
    params: roundParams.extend({ board: wholeNumberSchema }),
    example: { result: 1 },
    body: boardRequestSchema,
    answer: pairingSchema,
    refusals: [
      'bye_board',
      'draw_not_allowed',
      'game_resolved',
      'player_banned',
      'self_match',
      'round_unfinished',
      'too_many_updates',
      'tournament_over',
    ],
  },
  getTournamentStandings: {
    method: 'GET',
    path: '/tournaments/{id}/standings',
    summary: "Get a tournament's standings",
    description: 'Before the start they list the entrants, by seed.',
    callers: ['anonymous'],
    query: pageQuerySchema.extend({
      limit: pageLimitSchema.optional().describe('Default: every player'),
      cards: flagSchema.optional().describe("Adds each player's rounds"),
    }),
    answer: pageSchema(placingSchema),
    csv: true,
  },
});

@Controller()
export class RoundsRoutes {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
    private readonly tournaments: Tournaments,
    private readonly downloads: Downloads,
  ) {}

  @Serves(routes.pairRound)
  async pair(request: RequestTo<typeof routes.pairRound>) {
    const { round, pairings: named } = request.body;
    const idOf = async (player: string | null) => (player === null ? null : this.directory.idOf(player));
    const seatings = named?.map(([one, other]) => Promise.all([this.directory.idOf(one!), idOf(other)]));
    const input = { ...organising(request), round, pairings: seatings && (await Promise.all(seatings)) };
    return this.tournaments.showRound(
      await this.tournaments.command(tournamentsCalls.pair, input, request),
      request,
    );
  }

  @Serves(routes.getRound)
  async round(request: RequestTo<typeof routes.getRound>) {
    const input = { tournamentId: request.params.id, round: Number(request.params.round) };
    return this.tournaments.showRound(
      await this.tournaments.ask(tournamentsCalls.round, input, request),
      request,
    );
  }

  @Serves(routes.enterBoardResult)
  async enterResult(request: RequestTo<typeof routes.enterBoardResult>) {
    const { round, board } = request.params;
    const place = { ...organising(request), round: Number(round), board: Number(board) };
    const { playerIds } = await this.services.ask(tournamentsCalls.pairing, place, request);
    const players = await Promise.all(playerIds.map(async (id) => (id ? this.directory.find(id) : null)));
    const input = { ...place, ...request.body, hasGuest: players.some((player) => player?.casual) };
    const pairing = await this.tournaments.command(tournamentsCalls.enterResult, input, request);
    return this.tournaments.showPairing(pairing, request);
  }

  @Serves(routes.getTournamentStandings)
  async standings(request: RequestTo<typeof routes.getTournamentStandings>) {
    const { limit = MAX_ENTRANTS.swiss, cursor, cards = false } = request.query;
    const input = { tournamentId: request.params.id, limit, cursor, cards };
    const { items: placings, nextCursor } = await this.tournaments.ask(
      tournamentsCalls.standings,
      input,
      request,
    );
    const names = await this.directory.names(placings.map(({ playerId }) => playerId));
    const items = placings.map(({ rank, playerId, ...placing }) => ({
      rank,
      player: names(playerId),
      ...placing,
    }));
    if (!request.prefersCsv()) return { items, nextCursor };
    if (nextCursor) request.reply.header('x-next-cursor', nextCursor);
    const file = { name: STANDINGS_SHEET.fileName, type: 'text/csv' };
    return this.downloads.send(request, file, toCsv(STANDINGS_SHEET, items));
  }
}
