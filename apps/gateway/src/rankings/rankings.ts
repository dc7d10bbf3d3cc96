import { type InputOf, OVERALL_BOARD, rankingCalls, type StandingRecord } from '@duelog/contracts';
import { Injectable } from '@nestjs/common';
import { Directory, type Found } from '../players/directory.js';
import type { ApiRequest } from '../routing/api-request.js';
import { Services } from '../services/services.js';
import { CurrentSite } from '../site/current-site.js';

/** Ranking's answers, with names in place of ids. A rest pattern would cost a tenth of a read, so an id is blanked. */
@Injectable()
export class Rankings {
  constructor(
    private readonly services: Services,
    private readonly directory: Directory,
    private readonly site: CurrentSite,
  ) {}

  async leaderboard(input: InputOf<typeof rankingCalls.leaderboard>, request: ApiRequest) {
    const isDefined = input.board !== OVERALL_BOARD && (await this.site.hasGame(input.board));
    const page = await this.services.ask(rankingCalls.leaderboard, { ...input, isDefined }, request);
    return { ...page, items: await this.withNames(page.items) };
  }

  async standings(input: InputOf<typeof rankingCalls.standings>, request: ApiRequest, found?: Found) {
    return this.withNames(await this.services.ask(rankingCalls.standings, input, request), found);
  }

  async history(input: InputOf<typeof rankingCalls.history>, request: ApiRequest) {
    const { items, nextCursor } = await this.services.ask(rankingCalls.history, input, request);
    const names = await this.directory.names(items.map(({ opponentId }) => opponentId));
    return {
      items: items.map((row) =>
        Object.assign({}, row as Omit<typeof row, 'opponentId'>, {
          opponentId: undefined,
          opponent: names(row.opponentId),
        }),
      ),
      nextCursor,
    };
  }

  private async withNames<Row extends StandingRecord>(rows: Row[], found?: Found) {
    const names = await this.directory.names(
      rows.map(({ playerId }) => playerId),
      found,
    );
    return rows.map((row) =>
      Object.assign({ rank: row.rank, player: names(row.playerId) }, row as Omit<Row, 'playerId'>, {
        playerId: undefined,
      }),
    );
  }
}
