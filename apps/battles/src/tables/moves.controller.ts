import { isDeepStrictEqual } from 'node:util';
import {
  findEvent,
  type InputOf,
  isRefusal,
  type MovesEvent,
  type Refusal,
  type Table,
  tableCalls,
} from '@duelog/contracts';
import type { Origin, Outcome } from '@duelog/event-store';
import { Answers } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { declineDraw, offerDraw, tableOver } from '../domain/tables/endings.js';
import { showTable } from '../domain/tables/shown-table.js';
import { sideOf } from '../domain/tables/table.js';
import { moveKey, obstacleTo } from '../domain/tables/turns.js';
import { TableRecords } from './table-records.js';
import { TableTime } from './table-time.js';
import { Tables } from './tables.js';

type AtTable = InputOf<typeof tableCalls.offerDraw>;
type MoveRequest = InputOf<typeof tableCalls.move>;

/** What players do at a table. */
@Controller()
export class MovesController {
  constructor(
    private readonly tables: Tables,
    private readonly records: TableRecords,
    private readonly time: TableTime,
  ) {}

  @Answers(tableCalls.move)
  async move(request: MoveRequest, origin: Origin) {
    const { matchId, playerId, turn, move } = request;
    const outcome = await this.tables.move(
      matchId,
      playerId,
      { turn, move },
      { ...origin, once: moveKey(matchId, turn, playerId) },
    );
    const refusal =
      !isRefusal(outcome) && outcome.repeated && (await this.refusalOfSecondMove(request, outcome));
    return refusal || this.tableAfter(outcome, request);
  }

  @Answers(tableCalls.offerDraw)
  async offerDraw(request: AtTable, origin: Origin) {
    const outcome = await this.tables.change(
      request.matchId,
      request.playerId,
      origin,
      async (table, side, nowMs) =>
        offerDraw(table, side, (await this.records.positionOf(table)).claims, nowMs),
    );
    return this.tableAfter(outcome, request);
  }

  @Answers(tableCalls.declineDraw)
  async declineDraw(request: AtTable, origin: Origin) {
    return this.tableAfter(
      await this.tables.change(request.matchId, request.playerId, origin, declineDraw),
      request,
    );
  }

  /** The player has moved in this turn before. The same move is a retry, and any other comes too late. */
  private async refusalOfSecondMove(
    { matchId, turn, move }: MoveRequest,
    first: Outcome<MovesEvent>,
  ): Promise<Refusal | undefined> {
    const found = await this.records.find(matchId);
    if (isRefusal(found)) return found;
    const { state: table } = found;
    const { side, move: json } = findEvent(first.events, 'MoveMade')!;
    const parsed = await this.tables
      .gameOf(table)
      ?.run('parseMove', { rulesVersion: table.terms.rulesVersion, move });
    if (parsed && 'move' in parsed && isDeepStrictEqual(parsed.move, JSON.parse(json))) return undefined;
    return obstacleTo(table, { side, turn, move }) ?? tableOver();
  }

  private async tableAfter(
    outcome: Outcome<MovesEvent> | Refusal,
    { matchId, playerId }: AtTable,
  ): Promise<Table | Refusal> {
    if (isRefusal(outcome)) return outcome;
    const found = await this.records.find(matchId, outcome.position);
    if (isRefusal(found)) return found;
    const nowMs = outcome.events.length > 0 ? undefined : await this.time.nowMs();
    return showTable(
      found,
      await this.records.positionOf(found.state),
      sideOf(found.state, playerId) ?? null,
      nowMs,
    );
  }
}
