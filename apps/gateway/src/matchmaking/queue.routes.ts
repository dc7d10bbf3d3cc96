import {
  gameChoiceSchema,
  matchmakingCalls,
  poolChoiceSchema,
  rankingCalls,
  ticketSchema,
} from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { Problem } from '../problems/problem.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';

const MAX_GROUP_LENGTH = 64;

const routes = defineRoutes('Matchmaking', {
  openTicket: {
    method: 'PUT',
    path: '/me/ticket',
    summary: 'Join the queue',
    description: 'A waiting ticket for the same game, pool and group is kept, and any other is replaced.',
    callers: ['player'],
    example: { game: 'classic' },
    body: gameChoiceSchema
      .extend({
        pool: poolChoiceSchema,
        group: z
          .string()
          .min(1)
          .max(MAX_GROUP_LENGTH)
          .optional()
          .describe(
            'A region or a version, say. The ticket is paired only with the same. It is kept for good, so put nothing personal in it',
          ),
      })
      .strict(),
    answer: ticketSchema,
    refusals: ['not_found', 'player_busy', 'player_offline', 'no_loadout'],
  },
  getTicket: {
    method: 'GET',
    path: '/me/ticket',
    summary: 'Get your latest ticket, whatever became of it',
    callers: ['player'],
    answer: ticketSchema,
    refusals: ['not_found'],
  },
  cancelTicket: {
    method: 'DELETE',
    path: '/me/ticket',
    summary: 'Leave the queue',
    callers: ['player'],
    refusals: ['ticket_matched'],
  },
});

@Controller()
export class QueueRoutes {
  constructor(private readonly services: Services) {}

  @Serves(routes.openTicket)
  async open(request: RequestTo<typeof routes.openTicket>) {
    const entrant = { playerId: request.caller.playerId, game: request.body.game };
    const rating = await this.services.ask(rankingCalls.rating, entrant, request);
    return this.services.command(
      matchmakingCalls.openTicket,
      { ...request.body, ...entrant, rating },
      request,
    );
  }

  @Serves(routes.getTicket)
  async get(request: RequestTo<typeof routes.getTicket>) {
    const { playerId } = request.caller;
    const { ticket, position } = await this.services.ask(matchmakingCalls.seat, { playerId }, request);
    if (!ticket)
      throw new Problem('not_found', 'You have no ticket. Join the queue with PUT /api/me/ticket.');
    // No request waited for a match that the queue started, and the player's next one will ask for it.
    if (ticket.matchId) await this.services.effects.settle(['MatchStarted'], { matchmaking: position });
    return ticket;
  }

  @Serves(routes.cancelTicket)
  async cancel(request: RequestTo<typeof routes.cancelTicket>) {
    await this.services.command(
      matchmakingCalls.cancelTicket,
      { playerId: request.caller.playerId },
      request,
    );
  }
}
