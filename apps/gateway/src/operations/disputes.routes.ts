import {
  battlesCalls,
  disputeSchema,
  flagSchema,
  pageQuerySchema,
  pageSchema,
  playerReferenceSchema,
} from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { Directory } from '../players/directory.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { Services } from '../services/services.js';

const routes = defineRoutes('Operations', {
  listDisputes: {
    method: 'GET',
    path: '/admin/disputes',
    summary: 'List the matches whose reports conflicted, newest first',
    callers: ['admin'],
    query: pageQuerySchema.extend({
      player: playerReferenceSchema.optional(),
      settled: flagSchema.optional(),
    }),
    answer: pageSchema(disputeSchema),
    refusals: ['not_found'],
  },
});

@Controller()
export class DisputesRoutes {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
  ) {}

  @Serves(routes.listDisputes)
  async list(request: RequestTo<typeof routes.listDisputes>) {
    const { player, ...filter } = request.query;
    const playerId = player && (await this.directory.idOfAnyPlayer(player));
    const { items, nextCursor } = await this.services.ask(
      battlesCalls.listDisputes,
      { ...filter, playerId },
      request,
    );
    const names = await this.directory.names(
      items.flatMap(({ sides }) => sides.map((side) => side.playerId)),
    );
    return {
      items: items.map((dispute) => ({
        ...dispute,
        sides: dispute.sides.map(({ playerId: id, ...side }) => ({ player: names(id), ...side })),
      })),
      nextCursor,
    };
  }
}
