import { type InputOf, isRefusal, rankingCalls } from '@duelog/contracts';
import { Answers, decodeCursor, pageOf } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { seasonsView } from '../views/amendments.view.js';
import { Serving } from './serving.js';

const cursorSchema = z.tuple([z.literal('seasons'), z.string()]);

@Controller()
export class SeasonsController {
  constructor(private readonly serving: Serving) {}

  @Answers(rankingCalls.seasons)
  async seasons({ limit, cursor }: InputOf<typeof rankingCalls.seasons>) {
    const from = decodeCursor(cursor, cursorSchema);
    if (isRefusal(from)) return from;

    return this.serving.read(async (generation) => {
      const filter = from.after ? { _id: { $gt: from.after[1] } } : {};
      const rows = await generation.find(seasonsView, filter, { sort: { _id: 1 }, limit: limit + 1 });
      const seasons = rows.map(({ _id, ...span }) => ({ id: _id, ...span }));
      return pageOf(seasons, limit, ({ id }) => ['seasons', id]);
    });
  }
}
