import { type InputOf, isRefusal, OVERALL_BOARD, rankingCalls, refuse, refuseField } from '@duelog/contracts';
import { Games } from '@duelog/game-kit/installed';
import { Answers, decodeCursor, pageOf } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { valueOf } from '../domain/standing.js';
import { histogramKey, placeKey } from '../views/keys.js';
import { HeldLists } from './held-lists.js';
import { orderFor, standingRecord } from './standing-record.js';

const cursorSchema = z.tuple([z.string(), z.int32(), z.string()]);

@Controller()
export class LeaderboardController {
  constructor(
    private readonly lists: HeldLists,
    private readonly games: Games,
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

    return this.lists.read(async (wave) => {
      const isInstalled = board === OVERALL_BOARD || query.isDefined || this.games.findInstalled(board);
      if (!isInstalled && (await (await wave.ladder({ board, season: null }, 'score')).isEmpty())) {
        return refuse(
          'not_found',
          `No board has this id. Ask for ${OVERALL_BOARD}, or for a game of GET /api/games.`,
        );
      }
      const season = await wave.season(query.season);
      if (isRefusal(season)) return season;
      const table = { board, season };
      const list = histogramKey(table, by);
      const from = decodeCursor(cursor, cursorSchema, list);
      if (isRefusal(from)) return from;
      const after = from.after && placeKey(table, from.after[1], from.after[2]);

      const ladder = await wave.ladder(table, by);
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
