import { accountsCalls } from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { Services } from '../backends/services.js';
import { holdsKey } from '../callers/caller.js';
import { purchaseOf } from '../games/stefamon/shop.js';
import { invalidField } from '../problems/problem.js';
import { type RequestTo, Serves } from '../routing/serves.decorator.js';
import { Directory } from './directory.js';
import { playerRoutes as routes } from './players.routes.js';

@Controller()
export class PlayersController {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
  ) {}

  @Serves(routes.register)
  async register(request: RequestTo<typeof routes.register>) {
    const { nickname, password, stefamonIds = [] } = request.body;
    if (password === undefined && !holdsKey(request.caller)) throw invalidField('password', 'Required');
    const actions = stefamonIds.map(purchaseOf);
    const player = await this.services.command(
      accountsCalls.register,
      { nickname, password, actions },
      request,
    );
    return this.directory.withScoreSoFar(player, request);
  }

  @Serves(routes.listPlayers)
  async list(request: RequestTo<typeof routes.listPlayers>) {
    const { items, nextCursor } = await this.services.ask(accountsCalls.listPlayers, request.query, request);
    return { items: await Promise.all(items.map((player) => this.directory.withScore(player))), nextCursor };
  }

  @Serves(routes.getPlayer)
  async get({ params }: RequestTo<typeof routes.getPlayer>) {
    return this.directory.withScore(await this.directory.require(params.player));
  }
}
