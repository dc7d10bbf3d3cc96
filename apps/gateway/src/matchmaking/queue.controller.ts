import { chains, matchmakingCalls, rankingCalls } from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { ChainFollower } from '../backends/chain-follower.js';
import { Services } from '../backends/services.js';
import { Problem } from '../problems/problem.js';
import { type RequestTo, Serves } from '../routing/serves.decorator.js';
import { matchmakingRoutes as routes } from './matchmaking.routes.js';

@Controller()
export class QueueController {
  constructor(
    private readonly services: Services,
    private readonly follower: ChainFollower,
  ) {}

  @Serves(routes.openTicket)
  async open(request: RequestTo<typeof routes.openTicket>) {
    const entrant = { playerId: request.caller.playerId, game: request.body.game };
    const rating = await this.services.ask(rankingCalls.rating, entrant, request);
    return this.services.command(matchmakingCalls.openTicket, { ...entrant, rating }, request);
  }

  @Serves(routes.getTicket)
  async get(request: RequestTo<typeof routes.getTicket>) {
    const { playerId } = request.caller;
    const { ticket, position } = await this.services.ask(matchmakingCalls.seat, { playerId }, request);
    if (!ticket)
      throw new Problem('not_found', 'You have no ticket. Join the queue with PUT /api/me/ticket.');
    // No request waited for a match that the queue started, and the player's next one will ask for it.
    if (ticket.matchId) await this.follower.settle(chains.matchStart, position);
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
