import { batched } from '@duelog/async';
import { type InputOf, isRefusal, OVERALL_BOARD, rankingCalls, STARTING_SCORE } from '@duelog/contracts';
import { Answers, Runtime } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { STARTING_SKILL } from '../domain/glicko.js';
import { ALL_TIME_OVERALL, roundedRating, type Standing } from '../domain/standing.js';
import { histogramOf, histogramsView } from '../views/histograms.view.js';
import { histogramKey, standingId, under } from '../views/keys.js';
import { BY_PLAYER_AND_SEASON, standingsView } from '../views/standings.view.js';
import { Ladder } from './ladder.js';
import { Serving } from './serving.js';
import { findSeason, orderFor, standingRecord } from './standing-record.js';

/** Where single players stand. */
@Controller()
export class StandingsController {
  constructor(
    private readonly serving: Serving,
    private readonly runtime: Runtime,
  ) {}

  /** `overall` comes first, then the games by id. */
  @Answers(rankingCalls.standings)
  standings(query: InputOf<typeof rankingCalls.standings>) {
    const by = orderFor(query);
    if (isRefusal(by)) return by;
    const nowMs = this.runtime.clock.nowMs();
    return this.serving.readSnapshot(async (generation) => {
      const season = await findSeason(generation, query.season, nowMs);
      if (isRefusal(season)) return season;

      const filter = { 'standing.playerId': query.playerId, 'standing.season': season };
      const rows = await generation.find(standingsView, filter, {
        hint: BY_PLAYER_AND_SEASON,
        sort: { _id: 1 },
      });
      const ladderOf = (standing: Standing) => new Ladder(generation, standing, by, nowMs);
      const listed = rows.flatMap(({ standing }) => (ladderOf(standing).lists(standing) ? standing : []));
      if (listed.length === 0) return [];

      const ranges = listed.map((standing) => ({ _id: under(histogramKey(standing, by)) }));
      const stretches = await generation.find(histogramsView, { $or: ranges });
      const isGame = ({ board }: Standing) => Number(board !== OVERALL_BOARD);
      const records = [];
      for (const standing of listed.sort((a, b) => isGame(a) - isGame(b))) {
        const key = histogramKey(standing, by);
        const stored = histogramOf(stretches.filter(({ _id }) => _id.startsWith(key)));
        const histogram = await ladderOf(standing).withoutLapsed(stored);
        records.push({ board: standing.board, ...standingRecord(standing, by, histogram) });
      }
      return records;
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
