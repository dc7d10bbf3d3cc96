import {
  isRefusal,
  type MatchRecord,
  type MovesEvent,
  type Refusal,
  refuse,
  type Result,
} from '@duelog/contracts';
import { Consumer } from '@duelog/event-log';
import type { Origin, Outcome } from '@duelog/event-store';
import { Injectable } from '@nestjs/common';
import { resign, tableOver } from '../domain/tables/endings.js';
import { otherSide } from '../domain/tables/table.js';
import { MatchRecords } from '../queries/match-records.js';
import { Tables } from './tables.js';

/** Well inside a call's deadline. */
const ENDING_WAIT_MS = 2_500;

/** The commands that end a table and answer with its match. */
@Injectable()
export class EarlyEndings {
  constructor(
    private readonly tables: Tables,
    private readonly records: MatchRecords,
    private readonly consumer: Consumer,
  ) {}

  /** A reported `result` must be the other side's win. */
  async resign(matchId: string, playerId: string, origin: Origin, result?: Result) {
    const outcome = await this.tables.change(matchId, playerId, origin, (table, side, nowMs) =>
      (result ?? otherSide(side)) === otherSide(side)
        ? resign(table, side, nowMs)
        : refuse(
            'forbidden',
            `The table gives this match's result. You can concede, with the result ${otherSide(side)}.`,
          ),
    );
    return this.matchAfter(matchId, outcome);
  }

  async abort(matchId: string, origin: Origin) {
    const match = await this.matchAfter(matchId, await this.tables.abort(matchId, 'referee', origin));
    return isRefusal(match) || match.status === 'aborted' || match.status === 'playing' ? match : tableOver();
  }

  private async matchAfter(
    matchId: string,
    outcome: Outcome<MovesEvent> | Refusal,
  ): Promise<MatchRecord | Refusal> {
    if (isRefusal(outcome)) return outcome;
    await this.consumer.progress.reached('moves', outcome.position, ENDING_WAIT_MS);
    return this.records.find(matchId);
  }
}
