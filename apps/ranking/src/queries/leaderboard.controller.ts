import { type InputOf, isRefusal, OVERALL_BOARD, rankingCalls, refuse, refuseField } from '@duelog/contracts';
import { Games } from '@duelog/game-kit/installed';
import { Answers, decodeCursor, pageOf } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { z } from 'zod';
import { valueOf } from '../domain/standing.js';
import { histogramKey, placeKey } from '../views/keys.js';
import { Ladder } from './ladder.js';
import { Serving } from './serving.js';
import { refuseUnknownSeason, standingRecord } from './standing-record.js';

@Controller()
export class LeaderboardController {
  constructor(
    private readonly serving: Serving,
    private readonly games: Games,
  ) {}

  @Answers(rankingCalls.leaderboard)
  async leaderboard({ board, season, by, around, limit, cursor }: InputOf<typeof rankingCalls.leaderboard>) {
    if (board === OVERALL_BOARD && by === 'rating') {
      return refuseField(
        'by',
        "Ratings belong to one game. Ask for that game's board, or order by score or wins",
      );
    }
    const table = { board, season: season ?? null };
    const list = histogramKey(table, by);
    const from = decodeCursor(cursor, z.tuple([z.literal(list), z.int32(), z.string()]));
    if (isRefusal(from)) return from;
    const after = from.after && placeKey(table, from.after[1], from.after[2]);

    return this.serving.readSnapshot(async (generation) => {
      const isInstalled = board === OVERALL_BOARD || this.games.findInstalled(board);
      if (!isInstalled && (await new Ladder(generation, { board, season: null }, 'score').isEmpty())) {
        return refuse(
          'not_found',
          `No board has this id. Ask for ${OVERALL_BOARD}, or for a game of GET /api/games.`,
        );
      }
      const unknownSeason = await refuseUnknownSeason(generation, table.season);
      if (unknownSeason) return unknownSeason;

      const ladder = new Ladder(generation, table, by);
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
