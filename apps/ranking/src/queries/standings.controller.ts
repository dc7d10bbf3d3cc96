import { batched, batchedById } from '@duelog/async';
import {
  type InputOf,
  isRefusal,
  OVERALL_BOARD,
  rankingCalls,
  type Refusal,
  STARTING_SCORE,
} from '@duelog/contracts';
import { Consumer } from '@duelog/event-log';
import { Answers } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { STARTING_SKILL } from '../domain/glicko.js';
import { ALL_TIME_OVERALL, roundedRating, type Standing } from '../domain/standing.js';
import { standingId } from '../views/keys.js';
import { BY_PLAYER_AND_SEASON, standingsView } from '../views/standings.view.js';
import { HeldLists } from './held-lists.js';
import { Serving } from './serving.js';
import { orderFor, standingRecord } from './standing-record.js';

const MAX_REMEMBERED_SCORES = 100_000;

/** Where single players stand. */
@Controller()
export class StandingsController {
  /** Nearly every answer about a player needs their score. */
  private readonly scoresByPlayer;

  constructor(
    private readonly serving: Serving,
    private readonly lists: HeldLists,
    consumer: Consumer,
  ) {
    this.scoresByPlayer = consumer.remember<number>(MAX_REMEMBERED_SCORES);
  }

  /** `overall` comes first, then the games by id. */
  @Answers(rankingCalls.standings)
  standings(query: InputOf<typeof rankingCalls.standings>) {
    const by = orderFor(query);
    if (isRefusal(by)) return by;
    return this.lists.read(async (wave) => {
      const season = await wave.season(query.season);
      if (isRefusal(season)) return season;

      const filter = { 'standing.playerId': query.playerId, 'standing.season': season };
      const rows = await wave.generation.find(standingsView, filter, {
        hint: BY_PLAYER_AND_SEASON,
        sort: { _id: 1 },
        projection: { places: 0 },
      });
      const isGame = ({ board }: Standing) => Number(board !== OVERALL_BOARD);
      const standings = rows.map(({ standing }) => standing).sort((a, b) => isGame(a) - isGame(b));
      const records = standings.map(async (standing) => {
        const { board } = standing;
        const ladder = await wave.ladder({ board, season }, by);
        if (!ladder.lists(standing)) return [];
        return { board, ...standingRecord(standing, by, await ladder.histogram()) };
      });
      return (await Promise.all(records)).flat();
    });
  }

  @Answers(rankingCalls.scores)
  scores({ playerIds }: InputOf<typeof rankingCalls.scores>) {
    return this.serving.read((generation, checkpoint) => {
      const find = batchedById((ids: string[]) =>
        generation.find(standingsView, { _id: { $in: ids } }, { projection: { 'standing.score': 1 } }),
      );
      const read = async (playerId: string) =>
        (await find(standingId(playerId, ALL_TIME_OVERALL)))?.standing.score ?? STARTING_SCORE;
      return Promise.all(playerIds.map((id) => this.scoresByPlayer.get(checkpoint, id, read)));
    });
  }

  @Answers(rankingCalls.rating)
  rating({ playerId, game }: InputOf<typeof rankingCalls.rating>) {
    return this.ratingOf(standingId(playerId, { board: game, season: null }));
  }

  private readonly ratingOf = batched<string, number | Refusal>(async (ids) => {
    const rows = await this.serving.read((generation) =>
      generation.find(standingsView, { _id: { $in: [...ids] } }),
    );
    if (isRefusal(rows)) return ids.map(() => rows);
    const ratings = new Map(rows.map(({ _id, standing }) => [_id, roundedRating(standing)]));
    return ids.map((id) => ratings.get(id) ?? STARTING_SKILL.rating);
  });
}
