import {
  BOT,
  DEFAULT_PAGE_ITEMS,
  type HistoryRecord,
  type InputOf,
  isRefusal,
  outcomeSchema,
  type Page,
  rankingCalls,
} from '@duelog/contracts';
import { Consumer } from '@duelog/event-log';
import { Answers, decodeCursor, pageOf } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import type { Entry } from '../domain/entry.js';
import type { Generation } from '../views/generation.js';
import { historyLists, historyView } from '../views/history.view.js';
import { Serving } from './serving.js';

/** About 6 KB each, when they are full. */
const MAX_REMEMBERED_PAGES = 20_000;

const cursorSchema = z.tuple([z.string(), z.int()]);

type Query = InputOf<typeof rankingCalls.history>;

@Controller()
export class HistoryController {
  /** Each player's first page, as it is asked for by default. */
  private readonly firstPages;

  constructor(
    private readonly serving: Serving,
    consumer: Consumer,
  ) {
    this.firstPages = consumer.remember<Page<HistoryRecord>>(MAX_REMEMBERED_PAGES);
  }

  @Answers(rankingCalls.history)
  async history(query: Query) {
    const { playerId, game, outcome, opponentId, limit, cursor } = query;
    const from = decodeCursor(cursor, cursorSchema, playerId);
    if (isRefusal(from)) return from;
    const isFirstPage =
      limit === DEFAULT_PAGE_ITEMS && (game ?? outcome ?? opponentId ?? cursor) === undefined;

    return this.serving.read((generation, checkpoint) => {
      const read = () => readPage(generation, query, from.after?.[1]);
      return isFirstPage ? this.firstPages.get(checkpoint, playerId, read) : read();
    });
  }
}

async function readPage(
  generation: Generation,
  { playerId, game, outcome, opponentId, limit }: Query,
  beforeId: number | undefined,
) {
  const filter = {
    playerId,
    ...(opponentId !== undefined && { opponentId }),
    ...(game !== undefined && { game }),
    outcome: { $in: outcome ? [outcome] : outcomeSchema.options },
    ...(beforeId !== undefined && { _id: { $lt: beforeId } }),
  };
  const rows = await generation.find(historyView, filter, {
    hint: historyLists.fitting(filter),
    sort: { _id: -1 },
    limit: limit + 1,
    projection: { basis: 0 },
  });
  const page = pageOf(rows, limit, ({ _id }) => [playerId, _id]);
  return { ...page, items: page.items.map(historyRecord) };
}

function historyRecord({ _id, playerId, opponentId, endedAt, ...entry }: Entry): HistoryRecord {
  return { ...entry, opponentId: opponentId === BOT.id ? null : opponentId, endedAt: endedAt.toISOString() };
}
