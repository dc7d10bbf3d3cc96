import { type BattlesEvent, importCalls, type InputOf, isRefusal } from '@duelog/contracts';
import { Views } from '@duelog/event-log';
import { EventStore } from '@duelog/event-store';
import { Answers, decodeCursor, pageOf } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { externalKey, matchIdIn } from '../commands/past-results.controller.js';
import { matchesView, matchLists } from '../views/matches.view.js';

@Controller()
export class ImportsController {
  constructor(
    private readonly store: EventStore<BattlesEvent>,
    private readonly views: Views,
  ) {}

  @Answers(importCalls.findKeys)
  async findKeys({ externalIds }: InputOf<typeof importCalls.findKeys>) {
    const holders = await this.store.log.holdersOf(externalIds.map(externalKey));
    return holders.flatMap((holder, index) =>
      holder ? { externalId: externalIds[index]!, matchId: matchIdIn(holder.events) } : [],
    );
  }

  @Answers(importCalls.listEnded)
  async listEnded({ game, limit, cursor }: InputOf<typeof importCalls.listEnded>) {
    const start = decodeCursor(cursor, z.strictObject({ ended: z.int() }));
    if (isRefusal(start)) return start;
    const filter = { game, status: 'ended' as const, position: { $lt: start.after?.ended ?? Infinity } };
    const options = {
      projection: { position: 1, endedAt: 1 },
      hint: matchLists.fitting(filter),
      sort: { position: -1 },
      limit: limit + 1,
    } as const;
    const rows = await this.views.collection(matchesView).find(filter, options).toArray();
    const page = pageOf(rows, limit, ({ position }) => ({ ended: position }));
    return { ...page, items: page.items.map(({ _id, endedAt }) => ({ id: _id, endedAt: endedAt! })) };
  }
}
