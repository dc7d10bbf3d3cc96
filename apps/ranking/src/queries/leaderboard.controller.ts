import { type InputOf, isRefusal, OVERALL_BOARD, rankingCalls, refuse, refuseField } from '@duelog/contracts';
import { Games } from '@duelog/game-kit/installed';
import { Answers, decodeCursor, pageOf, Runtime } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { valueOf } from '../domain/standing.js';
import { histogramKey, placeKey } from '../views/keys.js';
import { Ladder } from './ladder.js';
import { Serving } from './serving.js';
import { findSeason, orderFor, standingRecord } from './standing-record.js';

@Controller()
export class LeaderboardController {
  constructor(
    private readonly serving: Serving,
    private readonly games: Games,
    private readonly runtime: Runtime,
  ) {}

  @Answers(rankingCalls.leaderboard)
  async leaderboard(query: InputOf<typeof rankingCalls.leaderboard>) {
    const { board, around, limit, cursor } = query;
    if (board === OVERALL_BOARD && query.by === 'rating') {
      return refuseField(
        'by',
        "Ratings belong to one game. Ask for that game's board, or order by score or wins",
      );
    }
    const by = orderFor(query);
    if (isRefusal(by)) return by;
    const nowMs = this.runtime.clock.nowMs();

    return this.serving.readSnapshot(async (generation) => {
      const isInstalled = board === OVERALL_BOARD || query.isDefined || this.games.findInstalled(board);
      if (!isInstalled && (await new Ladder(generation, { board, season: null }, 'score', nowMs).isEmpty())) {
        return refuse(
          'not_found',
          `No board has this id. Ask for ${OVERALL_BOARD}, or for a game of GET /api/games.`,
        );
      }
      const season = await findSeason(generation, query.season, nowMs);
      if (isRefusal(season)) return season;
      const table = { board, season };
      const list = histogramKey(table, by);
      const from = decodeCursor(cursor, z.tuple([z.literal(list), z.int32(), z.string()]));
      if (isRefusal(from)) return from;
      const after = from.after && placeKey(table, from.after[1], from.after[2]);

      const ladder = new Ladder(generation, table, by, nowMs);
      // A client that pages on from a window sends `around` again, beside the cursor.
      const rows =
        around === undefined || after
          ? await ladder.below(after, limit + 1)
          : await ladder.around(around, limit);
      if (!rows) return refuse('not_found', 'This player is not on this board.');

      const histogram = await ladder.histogram();
      const page = pageOf(rows, limit, (standing) => [list, valueOf(standing, by), standing.playerId]);
      const items = page.items.map((standing) => standingRecord(standing, by, histogram));
      return { ...page, items, total: histogram.total };
    });
  }
}
