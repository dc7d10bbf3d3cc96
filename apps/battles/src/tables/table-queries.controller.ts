import {
  type Commit,
  type InputOf,
  isRefusal,
  type MovesEvent,
  refuse,
  type TableChange,
  tableCalls,
} from '@duelog/contracts';
import { EventStore, jsonBytes, streamKey } from '@duelog/event-store';
import { Answers, InjectStore } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { showTable } from '../domain/tables/shown-table.js';
import { sideOf, tableStream } from '../domain/tables/table.js';
import { turnKey } from '../domain/tables/turns.js';
import { takeWhileRoom } from '../queries/feed.controller.js';
import { TableRecords } from './table-records.js';
import { TableTime } from './table-time.js';

/** Well inside a call's deadline. */
const CHANGES_WAIT_MS = 1_000;
const MAX_CHANGES_PER_ANSWER = 200;
const MAX_ANSWER_BYTES = 2 * 2 ** 20;

@Controller()
export class TableQueriesController {
  constructor(
    @InjectStore('moves') private readonly store: EventStore<MovesEvent>,
    private readonly records: TableRecords,
    private readonly time: TableTime,
  ) {}

  @Answers(tableCalls.table)
  async table({ matchId, playerId, turn, version }: InputOf<typeof tableCalls.table>) {
    const latest = await this.records.find(matchId);
    if (isRefusal(latest)) return latest;
    const isLatest =
      (turn ?? latest.state.turn) === latest.state.turn && (version ?? latest.version) === latest.version;
    const key =
      turn === undefined ? streamKey(tableStream.name, matchId, version ?? 0) : turnKey(matchId, turn);
    const found = isLatest ? latest : await this.records.findByKey(matchId, key);
    if (isRefusal(found)) return found;
    const { state: table, position } = found;
    const side = (playerId !== null && sideOf(table, playerId)) || null;
    const nowMs = isLatest && !table.ending ? await this.time.peekMs() : undefined;
    return { table: showTable(found, await this.records.positionOf(table), side, nowMs), position };
  }

  @Answers(tableCalls.moves)
  async moves({ matchId }: InputOf<typeof tableCalls.moves>) {
    const found = await this.records.find(matchId);
    if (isRefusal(found)) return found;
    if (!found.state.ending)
      return refuse('match_playing', 'The moves are shown once the match has ended. Get its table.');
    const moves = (await this.records.movesOf(found)).map(({ turn, side, move, at, clockMs }) => ({
      turn,
      side,
      move: JSON.parse(move) as unknown,
      at,
      clockMs,
    }));
    return { moves, clock: found.state.terms.clock };
  }

  /** The gateway asks again as soon as it is answered, so a move is pushed without a trip through Kafka. */
  @Answers(tableCalls.changes)
  async changes({ after }: InputOf<typeof tableCalls.changes>) {
    const { log } = this.store;
    if (!(await log.head.reaches(after + 1, CHANGES_WAIT_MS))) await log.refreshHead();
    const commits = await log.read(after, MAX_CHANGES_PER_ANSWER);
    const read = await Promise.all(commits.map((commit) => this.changeIn(commit)));
    const changes = takeWhileRoom(read, MAX_ANSWER_BYTES, jsonBytes);
    return { changes: changes.filter((change) => change !== undefined), readTo: after + changes.length };
  }

  /** A request that changed nothing leaves a commit with no events. */
  private async changeIn({
    position,
    events: [event],
  }: Commit<MovesEvent>): Promise<TableChange | undefined> {
    const found = event && (await this.records.find(event.data.matchId, position));
    if (!found || isRefusal(found)) return undefined;
    const shown = await this.records.positionOf(found.state);
    const tables: TableChange['tables'] = [
      showTable(found, shown, null),
      showTable(found, shown, 1),
      showTable(found, shown, 2),
    ];
    return { position, playerIds: found.state.terms.playerIds, tables };
  }
}
