import { boundedText, MAX_REFERENCE_LENGTH, tableEventsSchema } from '@duelog/contracts';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { invalidField } from '../problems/problem.js';
import { defineRoutes, type RequestTo, Serves } from '../routing/route.js';
import { type Spectator, Spectators } from './spectators.js';
import { TablePushes } from './table-pushes.js';
import { isOver, Tables } from './tables.js';

const routes = defineRoutes('Tables', {
  streamTable: {
    method: 'GET',
    path: '/matches/{id}/events',
    summary: 'Watch a hosted match',
    description:
      "It opens with the table as it is, and ends with the match. An event's id is its table's `version`. " +
      'A reconnect with the last of all gets 204.',
    callers: ['anonymous'],
    kind: 'stream',
    query: z.object({
      lastEventId: boundedText(MAX_REFERENCE_LENGTH)
        .optional()
        .describe('Stands in for the Last-Event-ID header, which wins'),
    }),
    headers: { 'Last-Event-ID': 'Resumes after this event. 0 is the beginning' },
    answer: tableEventsSchema,
  },
});

@Controller()
export class SpectatorsRoutes {
  constructor(
    private readonly spectators: Spectators,
    private readonly pushes: TablePushes,
    private readonly tables: Tables,
  ) {}

  @Serves(routes.streamTable)
  async watch(request: RequestTo<typeof routes.streamTable>) {
    const { params, query, reply } = request;
    const spectator = this.spectators.add(params.id, reply);
    await this.pushes.start();
    const table = await this.tables.read({ matchId: params.id, playerId: null }, request);
    const given = request.header('last-event-id') || query.lastEventId;
    const after = given === undefined ? table.version - 1 : /^\d+$/.test(given) ? Number(given) : Infinity;
    if (after > table.version)
      throw invalidField(
        'Last-Event-ID',
        'This table gave no such id. Send one as it was given, or 0 for the beginning',
      );
    // This is how an EventSource is told to stop reconnecting.
    if (after === table.version && isOver(table)) return void reply.status(204);

    spectator.stream.begin(reply, '\n');
    spectator.version = after;
    spectator.offer(table);
    // A stream that cannot catch up is cut, and its client resumes from what it has.
    this.catchUp(spectator, params.id).catch(() => spectator.stream.end());
  }

  /** Pushes that are not yet its turn only raise `latest`, and are fetched here in their turn. */
  private async catchUp(spectator: Spectator, matchId: string): Promise<void> {
    while (spectator.version < spectator.latest && !spectator.stream.isOver) {
      spectator.offer(await this.tables.read({ matchId, playerId: null, version: spectator.version + 1 }));
      await spectator.stream.drained();
    }
  }
}
