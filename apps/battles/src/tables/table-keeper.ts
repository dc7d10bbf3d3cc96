import { type InputOf, isRefusal, type MovesEvent, tableCalls } from '@duelog/contracts';
import { Views } from '@duelog/event-log';
import { EventStore, timer } from '@duelog/event-store';
import { GameFailure, orFailure, viewIn } from '@duelog/game-kit/installed';
import { Answers, Chores, InjectStore, Rest, Runtime } from '@duelog/service-kit';
import { Controller } from '@nestjs/common';
import { deadlineOf, isOverdue } from '../domain/tables/clocks.js';
import { sideOf, type Table, tableStream } from '../domain/tables/table.js';
import { sittingOf } from '../domain/tables/turns.js';
import { matchesView } from '../views/matches.view.js';
import { TableRecords } from './table-records.js';
import { TableTime } from './table-time.js';
import { Tables } from './tables.js';

/** The tables that began before this process did are found this way. */
const CENSUS_MS = 5_000;
const BATCH_PAUSE_MS = 20;
const TURNS_WAIT_MS = 60_000;
const MAX_TABLES_TENDED_AT_ONCE = 1_000;

/** Does what no request asks for: it lets flags fall, and makes the bot's moves. Every replica does. */
@Controller()
export class TableKeeper {
  /** When each open table must next be looked at, in table time. It only proposes: the table's stream decides. */
  private readonly due = new Map<string, { atMs: number }>();
  private readonly tended = new Set<string>();
  private readTo: number;

  constructor(
    @InjectStore('moves') private readonly store: EventStore<MovesEvent>,
    private readonly views: Views,
    private readonly tables: Tables,
    private readonly records: TableRecords,
    private readonly time: TableTime,
    private readonly runtime: Runtime,
    chores: Chores,
  ) {
    this.readTo = store.log.head.position;
    chores.every('open tables', CENSUS_MS, () => this.takeCensus());
    chores.every('turns', BATCH_PAUSE_MS, (_nowMs, signal) => this.followTurns(signal));
  }

  /** A flag falls only here, straight after a beat, so never during an outage that has yet to be credited. */
  @Answers(tableCalls.keepTime)
  async keepTime({ takesMoves }: InputOf<typeof tableCalls.keepTime>) {
    if (takesMoves && this.due.size > 0) {
      await this.time.beat();
      const nowMs = await this.time.nowMs();
      for (const [matchId, { atMs }] of this.due) if (atMs <= nowMs) this.tend(matchId, nowMs);
    }
    return { hasTables: this.due.size > 0 };
  }

  private async takeCensus(): Promise<Rest> {
    const open = this.views
      .collection(matchesView)
      .find({ status: 'playing', hasTable: true }, { projection: { _id: 1 } });
    for await (const { _id } of open) if (!this.due.has(_id)) this.due.set(_id, { atMs: -Infinity });
    return new Rest();
  }

  /** It returns after each batch, so that a failure which has passed leaves the status. */
  private async followTurns(signal: AbortSignal): Promise<void> {
    const { log } = this.store;
    if (!(await log.head.reaches(this.readTo + 1, TURNS_WAIT_MS, signal))) return;
    const commits = await log.read(this.readTo, undefined, ['TurnBegan', 'TableEnded']);
    this.readTo += commits.length;
    for (const { type, data } of commits.flatMap(({ events }) => events)) {
      if (type !== 'TurnBegan' || data.dueMs === null) {
        this.due.delete(data.matchId);
      } else {
        this.due.set(data.matchId, { atMs: data.dueMs });
        if (data.dueMs === data.tableMs) this.tend(data.matchId, -Infinity);
      }
    }
  }

  /** What fails or finds no room stays due, and is tried again at the next beat. */
  private tend(matchId: string, nowMs: number): void {
    if (this.tended.has(matchId) || this.tended.size >= MAX_TABLES_TENDED_AT_ONCE) return;
    this.tended.add(matchId);
    void this.lookAt(matchId, nowMs)
      .catch((err: unknown) =>
        this.runtime.logger.warn({ service: 'battles', matchId, err }, 'A table must wait'),
      )
      .finally(() => this.tended.delete(matchId));
  }

  private async lookAt(matchId: string, nowMs: number): Promise<void> {
    const proposal = this.due.get(matchId);
    const { state: table } = await this.store.load(tableStream, matchId);
    if (table && isOverdue(table, nowMs)) {
      await this.tables.enforceClock(matchId, timer('clocks'), nowMs);
    } else if (table?.toMove.some((side) => side === sideOf(table, null))) {
      await this.moveForBot(table);
    } else if (this.due.get(matchId) === proposal) {
      const deadline = table && deadlineOf(table);
      if (deadline) this.due.set(matchId, deadline);
      else this.due.delete(matchId);
    }
  }

  private async moveForBot(table: Table): Promise<void> {
    const {
      turn,
      terms: { matchId },
    } = table;
    const side = sideOf(table, null)!;
    const game = this.tables.gameOf(table);
    if (!game) return void (await this.tables.abort(matchId, 'game_unknown', timer('bot')));
    const view = viewIn(await this.records.positionOf(table), side);
    const move = await orFailure(game.run('botMove', { ...sittingOf(table), turn, view, side }));
    if (!(move instanceof GameFailure)) {
      const outcome = await this.tables.move(matchId, null, { turn, move }, timer('bot'));
      if (!isRefusal(outcome) || !['illegal_move', 'invalid_request'].includes(outcome.refused)) return;
      this.runtime.games.onFailure(
        new GameFailure(game.id, 'botMove', `its move was refused: ${outcome.detail}`),
      );
    }
    await this.tables.abort(matchId, 'game_failed', timer('bot'));
  }
}
