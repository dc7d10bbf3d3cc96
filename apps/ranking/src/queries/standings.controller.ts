import { batched } from '@duelog/async';
import { type InputOf, isRefusal, OVERALL_BOARD, rankingCalls, STARTING_SCORE } from '@duelog/contracts';
import { Answers } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { STARTING_SKILL } from '../domain/glicko.js';
import { ALL_TIME_OVERALL, roundedRating, type Standing } from '../domain/standing.js';
import { histogramOf, histogramsView } from '../views/histograms.view.js';
import { histogramKey, standingId, under } from '../views/keys.js';
import { BY_PLAYER_AND_SEASON, standingsView } from '../views/standings.view.js';
import { Serving } from './serving.js';
import { refuseUnknownSeason, standingRecord } from './standing-record.js';

/** Where single players stand. */
@Controller()
export class StandingsController {
  constructor(private readonly serving: Serving) {}

  /** `overall` comes first, then the games by id. */
  @Answers(rankingCalls.standings)
  standings({ playerId, by, season }: InputOf<typeof rankingCalls.standings>) {
    return this.serving.readSnapshot(async (generation) => {
      const unknownSeason = await refuseUnknownSeason(generation, season ?? null);
      if (unknownSeason) return unknownSeason;

      const filter = { 'standing.playerId': playerId, 'standing.season': season ?? null };
      const rows = await generation.find(standingsView, filter, {
        hint: BY_PLAYER_AND_SEASON,
        sort: { _id: 1 },
      });
      const listed = rows.flatMap(({ standing, places }) => (places[by] ? standing : []));
      if (listed.length === 0) return [];

      const ranges = listed.map((standing) => ({ _id: under(histogramKey(standing, by)) }));
      const stretches = await generation.find(histogramsView, { $or: ranges });
      const isGame = ({ board }: Standing) => Number(board !== OVERALL_BOARD);
      return listed
        .sort((a, b) => isGame(a) - isGame(b))
        .map((standing) => {
          const key = histogramKey(standing, by);
          const histogram = histogramOf(stretches.filter(({ _id }) => _id.startsWith(key)));
          return { board: standing.board, ...standingRecord(standing, by, histogram) };
        });
    });
  }

  @Answers(rankingCalls.scores)
  async scores({ playerIds }: InputOf<typeof rankingCalls.scores>) {
    const ids = playerIds.map((playerId) => standingId(playerId, ALL_TIME_OVERALL));
    const found = await this.find(ids);
    return isRefusal(found) ? found : ids.map((id) => found.get(id)?.score ?? STARTING_SCORE);
  }

  @Answers(rankingCalls.rating)
  async rating({ playerId, game }: InputOf<typeof rankingCalls.rating>) {
    const id = standingId(playerId, { board: game, season: null });
    const found = await this.find([id]);
    if (isRefusal(found)) return found;
    const standing = found.get(id);
    return (standing && roundedRating(standing)) ?? STARTING_SKILL.rating;
  }

  /** Nearly every answer about a player needs a score, so these lookups share their query. */
  private readonly find = batched(async (groups: readonly string[][]) => {
    const found = await this.serving.read(async (generation) => {
      const rows = await generation.find(
        standingsView,
        { _id: { $in: groups.flat() } },
        { projection: { places: 0 } },
      );
      return new Map(rows.map(({ _id, standing }) => [_id, standing]));
    });
    return groups.map(() => found);
  });
}
