import {
  BOT,
  type HistoryRecord,
  type InputOf,
  isRefusal,
  outcomeSchema,
  rankingCalls,
} from '@duelog/contracts';
import { Answers, decodeCursor, pageOf } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import type { Entry } from '../domain/entry.js';
import { historyLists, historyView } from '../views/history.view.js';
import { Serving } from './serving.js';

@Controller()
export class HistoryController {
  constructor(private readonly serving: Serving) {}

  @Answers(rankingCalls.history)
  async history({
    playerId,
    game,
    outcome,
    opponentId,
    limit,
    cursor,
  }: InputOf<typeof rankingCalls.history>) {
    const from = decodeCursor(cursor, z.tuple([z.literal(playerId), z.int()]));
    if (isRefusal(from)) return from;

    return this.serving.read(async (generation) => {
      const filter = {
        playerId,
        ...(opponentId !== undefined && { opponentId }),
        ...(game !== undefined && { game }),
        outcome: { $in: outcome ? [outcome] : outcomeSchema.options },
        ...(from.after && { _id: { $lt: from.after[1] } }),
      };
      const hint = historyLists.fitting(filter);
      const rows = await generation.find(historyView, filter, {
        hint,
        sort: { _id: -1 },
        limit: limit + 1,
        projection: { basis: 0 },
      });
      const page = pageOf(rows, limit, ({ _id }) => [playerId, _id]);
      return { ...page, items: page.items.map(historyRecord) };
    });
  }
}

function historyRecord({ _id, playerId, opponentId, endedAt, ...entry }: Entry): HistoryRecord {
  return { ...entry, opponentId: opponentId === BOT.id ? null : opponentId, endedAt: endedAt.toISOString() };
}
