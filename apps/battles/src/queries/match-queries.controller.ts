import { battlesCalls, type InputOf, isRefusal, matchStatusSchema } from '@duelog/contracts';
import { Views } from '@duelog/event-log';
import { Answers, decodeCursor, pageOf } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { matchesView, matchLists } from '../views/matches.view.js';
import { AllMatches } from './all-matches.js';
import { MatchRecords } from './match-records.js';
import { MergedPlayers } from './merged-players.js';

const cursorSchema = z.strictObject({ match: z.int() });

@Controller()
export class MatchQueriesController {
  constructor(
    private readonly views: Views,
    private readonly matches: AllMatches,
    private readonly records: MatchRecords,
    private readonly merged: MergedPlayers,
  ) {}

  @Answers(battlesCalls.listMatches)
  async list({ limit, cursor, game, status, playerId }: InputOf<typeof battlesCalls.listMatches>) {
    const start = decodeCursor(cursor, cursorSchema);
    if (isRefusal(start)) return start;
    const filter = {
      ...(playerId && { playerIds: await this.merged.filterFor(playerId) }),
      ...(game && { game }),
      status: { $in: status ? [status] : matchStatusSchema.options },
      position: { $lt: start.after?.match ?? Infinity },
    };
    const matches = await this.matches.collection();
    const rows = await matches
      .find(filter, { projection: { position: 1 }, hint: matchLists.fitting(filter) })
      .sort({ position: -1 })
      .limit(limit + 1)
      .toArray();
    const { items, nextCursor } = pageOf(rows, limit, ({ position }) => ({ match: position }));
    const records = await Promise.all(items.map(({ _id }) => this.records.find(_id)));
    return {
      items: records.flatMap((record) => (isRefusal(record) ? [] : { ...record, log: undefined })),
      nextCursor,
    };
  }

  @Answers(battlesCalls.latestRated)
  async latestRated({ game }: InputOf<typeof battlesCalls.latestRated>) {
    const options = { sort: { endedAt: -1 }, projection: { endedAt: 1 } } as const;
    const row = await this.views
      .collection(matchesView)
      .findOne({ game, status: 'ended', resolved: false, ranked: true }, options);
    return row?.endedAt ?? null;
  }
}
