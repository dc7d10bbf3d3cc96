import { messageOf } from '@duelog/async';
import {
  battlesCalls,
  type BattlesEvent,
  type InputOf,
  isRefusal,
  kindOf,
  matchStatusSchema,
  refuse,
} from '@duelog/contracts';
import { Views } from '@duelog/event-log';
import { EventStore } from '@duelog/event-store';
import { Games } from '@duelog/game-kit/installed';
import { Answers, decodeCursor, pageOf } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { differencesOnReplay } from '../domain/battle.js';
import { matchStream } from '../domain/match.js';
import { matchesView, matchLists } from '../views/matches.view.js';
import { MatchRecords, noSuchMatch } from './match-records.js';

const cursorSchema = z.strictObject({ match: z.int() });

@Controller()
export class MatchQueriesController {
  constructor(
    private readonly store: EventStore<BattlesEvent>,
    private readonly views: Views,
    private readonly records: MatchRecords,
    private readonly games: Games,
  ) {}

  @Answers(battlesCalls.listMatches)
  async list({ limit, cursor, game, status, playerId }: InputOf<typeof battlesCalls.listMatches>) {
    const start = decodeCursor(cursor, cursorSchema);
    if (isRefusal(start)) return start;
    const filter = {
      ...(playerId && { playerIds: playerId }),
      ...(game && { game }),
      status: { $in: status ? [status] : matchStatusSchema.options },
      position: { $lt: start.after?.match ?? Infinity },
    };
    const rows = await this.views
      .collection(matchesView)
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

  @Answers(battlesCalls.verify)
  async verify({ matchId }: InputOf<typeof battlesCalls.verify>) {
    const { state: match } = await this.store.load(matchStream, matchId);
    if (!match) return noSuchMatch();
    const { game, rulesVersion, seed } = match.terms;
    const logHash = match.ending?.logHash;
    if (!kindOf(match.terms).hasReplay || !logHash || !seed)
      return refuse(
        'nothing_to_verify',
        'Duelog fought no battle in this match, so there is none to re-run.',
      );
    const stored = await this.records.attachmentAt(match.attachedAt.start, { stored: true });
    const differences = await differencesOnReplay(match, stored, this.games.findInstalled(game)).catch(
      (error) => [`The re-run failed: ${messageOf(error)}`],
    );
    return { verified: differences.length === 0, matchId, game, rulesVersion, seed, logHash, differences };
  }
}
