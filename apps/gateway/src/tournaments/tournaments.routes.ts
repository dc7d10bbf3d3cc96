import {
  entryRequestSchema,
  nameSchema,
  pageQuerySchema,
  pageSchema,
  playerReferenceSchema,
  rankingCalls,
  tournamentRequestSchema,
  tournamentsCalls,
  tournamentSchema,
  tournamentStatusSchema,
} from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import type { Caller } from '../callers/caller.js';
import { Directory } from '../players/directory.js';
import { Problem } from '../problems/problem.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';
import { ORGANISERS, organising, Tournaments } from './tournaments.js';

const routes = defineRoutes('Tournaments', {
  createTournament: {
    method: 'POST',
    path: '/tournaments',
    summary: 'Open a tournament for entries',
    description: 'A scorer cannot make or run one that has prizes.',
    callers: ORGANISERS,
    example: { name: 'Thursday Swiss', game: 'classic', format: 'swiss', play: 'recorded', rounds: 5 },
    body: tournamentRequestSchema,
    status: 201,
    answer: tournamentSchema,
    refusals: ['not_found', 'game_resolved'],
  },
  listTournaments: {
    method: 'GET',
    path: '/tournaments',
    summary: 'List tournaments, newest first',
    callers: ['anonymous'],
    query: pageQuerySchema.extend({
      status: tournamentStatusSchema.optional(),
      game: nameSchema.optional(),
      player: playerReferenceSchema.optional().describe('Only those that this player has entered'),
    }),
    answer: pageSchema(tournamentSchema),
    refusals: ['not_found'],
  },
  getTournament: {
    method: 'GET',
    path: '/tournaments/{id}',
    summary: 'Get a tournament',
    callers: ['anonymous'],
    answer: tournamentSchema,
  },
  editTournament: {
    method: 'PATCH',
    path: '/tournaments/{id}',
    summary: 'Change a tournament that has not started',
    callers: ORGANISERS,
    example: { name: 'Friday Swiss' },
    body: tournamentRequestSchema.partial(),
    answer: tournamentSchema,
    refusals: ['tournament_started', 'tournament_over', 'tournament_full', 'game_resolved'],
  },
  enterTournament: {
    method: 'PUT',
    path: '/tournaments/{id}/entries/{player}',
    summary: 'Enter a player, or change the rounds that they sit out',
    description: 'A player can enter only themselves. After the start, only a Swiss takes new players.',
    callers: [...ORGANISERS, 'player'],
    example: {},
    body: entryRequestSchema,
    refusals: ['player_banned', 'tournament_started', 'tournament_over', 'tournament_full'],
  },
  withdrawFromTournament: {
    method: 'DELETE',
    path: '/tournaments/{id}/entries/{player}',
    summary: 'Withdraw a player, who forfeits any game that is open',
    callers: [...ORGANISERS, 'player'],
    refusals: ['tournament_over'],
  },
  finishTournament: {
    method: 'POST',
    path: '/tournaments/{id}/finish',
    summary: 'Finish a tournament, and pay its prizes',
    description:
      'It can be finished after any round that has all its results. An online one finishes by itself.',
    callers: ORGANISERS,
    answer: tournamentSchema,
    refusals: ['round_unfinished', 'tournament_not_started', 'tournament_over'],
  },
  cancelTournament: {
    method: 'DELETE',
    path: '/tournaments/{id}',
    summary: 'Cancel a tournament',
    description: 'No prize is paid. Its running matches are aborted, and those that have ended stand.',
    callers: ORGANISERS,
    refusals: ['tournament_over'],
  },
});

@Controller()
export class TournamentsRoutes {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
    private readonly tournaments: Tournaments,
  ) {}

  @Serves(routes.createTournament)
  create(request: RequestTo<typeof routes.createTournament>) {
    const isScorer = request.caller.kind === 'scorer';
    return this.services.command(tournamentsCalls.create, { ...request.body, isScorer }, request);
  }

  @Serves(routes.listTournaments)
  async list(request: RequestTo<typeof routes.listTournaments>) {
    const { player, ...filter } = request.query;
    const playerId = player && (await this.directory.idOf(player));
    return this.tournaments.ask(tournamentsCalls.list, { ...filter, playerId }, request);
  }

  @Serves(routes.getTournament)
  get(request: RequestTo<typeof routes.getTournament>) {
    return this.tournaments.ask(tournamentsCalls.tournament, { tournamentId: request.params.id }, request);
  }

  @Serves(routes.editTournament)
  edit(request: RequestTo<typeof routes.editTournament>) {
    return this.tournaments.command(
      tournamentsCalls.edit,
      { ...request.body, ...organising(request) },
      request,
    );
  }

  @Serves(routes.enterTournament)
  async enter(request: RequestTo<typeof routes.enterTournament>) {
    const { id: playerId, banned } = await this.directory.require(request.params.player);
    requireOwn(request.caller, playerId);
    if (banned) throw new Problem('player_banned', 'This player is banned, and cannot enter.');
    const entry = { ...organising(request), playerId };
    const { game } = await this.services.ask(tournamentsCalls.tournament, entry, request);
    const rating = await this.services.ask(rankingCalls.rating, { playerId, game }, request);
    await this.tournaments.command(tournamentsCalls.enter, { ...entry, ...request.body, rating }, request);

    // A ban or a deletion at the same moment may have found no entry to withdraw.
    const since = await request.join(this.directory.find(playerId), undefined);
    if (since !== null && !since?.banned) return;
    const withdrawal = { ...entry, reason: since ? ('banned' as const) : ('deleted' as const) };
    await this.services.call(tournamentsCalls.withdraw, withdrawal, {
      ...request.context,
      request: undefined,
    });
  }

  @Serves(routes.withdrawFromTournament)
  async withdraw(request: RequestTo<typeof routes.withdrawFromTournament>) {
    const playerId = await this.directory.idOf(request.params.player);
    requireOwn(request.caller, playerId);
    const withdrawal = { ...organising(request), playerId, reason: 'request' as const };
    await this.tournaments.command(tournamentsCalls.withdraw, withdrawal, request);
  }

  @Serves(routes.finishTournament)
  finish(request: RequestTo<typeof routes.finishTournament>) {
    return this.tournaments.command(tournamentsCalls.finish, organising(request), request);
  }

  @Serves(routes.cancelTournament)
  async cancel(request: RequestTo<typeof routes.cancelTournament>) {
    await this.tournaments.command(tournamentsCalls.cancel, organising(request), request);
  }
}

function requireOwn(caller: Caller, playerId: string): void {
  if (caller.kind === 'player' && caller.playerId !== playerId)
    throw new Problem('forbidden', 'A player enters and withdraws only themselves.');
}
