import {
  type AbortReason,
  gameFailed,
  isRefusal,
  type MovesEvent,
  type Refusal,
  refuse,
  type Side,
} from '@duelog/contracts';
import { confirming, EventStore, type Origin, type Outcome, type Verdict } from '@duelog/event-store';
import { GameFailure, Games, type InstalledGame, orFailure } from '@duelog/game-kit/installed';
import { InjectStore } from '@duelog/service-kit';
import { Injectable } from '@nestjs/common';
import { isOverdue } from '../domain/tables/clocks.js';
import { abortTable, enforceClock } from '../domain/tables/endings.js';
import { otherSide, sideOf, type Table, tableStream } from '../domain/tables/table.js';
import { makeMove, type Move, obstacleTo } from '../domain/tables/turns.js';
import { TableRecords } from './table-records.js';
import { TableTime } from './table-time.js';

type Decide = (table: Table, side: Side, nowMs: number) => Verdict<MovesEvent> | Promise<Verdict<MovesEvent>>;
type Done = Outcome<MovesEvent> | Refusal;

/** Runs deciders against tables. Whatever two requests or a clock want at once, the table's next key lets one through. */
@Injectable()
export class Tables {
  constructor(
    @InjectStore('moves') private readonly store: EventStore<MovesEvent>,
    private readonly records: TableRecords,
    private readonly time: TableTime,
    private readonly games: Games,
  ) {}

  /** A command from one side. `playerId` is null for the bot. A flag that has fallen comes first. */
  async change(matchId: string, playerId: string | null, origin: Origin, decide: Decide): Promise<Done> {
    const nowMs = await this.time.nowMs();
    let isLate = false;
    const outcome = await this.execute(matchId, origin, async (table) => {
      const side = sideOf(table, playerId);
      if (!side) return refuse('forbidden', 'You are not a player in this match.');
      isLate = isOverdue(table, nowMs);
      if (isLate) return refuse('match_over', 'Time ran out before this arrived.');
      const verdict = await decide(table, side, nowMs);
      // A command that changes nothing still need wait for no other table.
      return confirming(table.ending ? 'TableEnded' : 'TurnBegan', verdict);
    });
    if (!isLate || !isRefusal(outcome)) return outcome;
    // The refusal holds only if the flag wins its race with an earlier move.
    const flagged = await this.enforceClock(matchId, ownBehalf(origin), nowMs);
    return isRefusal(flagged) || flagged.events.length > 0
      ? outcome
      : this.change(matchId, playerId, origin, decide);
  }

  /** A game that fails, or is gone, cannot be played on. Its match is aborted. */
  async move(
    matchId: string,
    playerId: string | null,
    given: Omit<Move, 'side'>,
    origin: Origin,
  ): Promise<Done> {
    let fault: { game: string; reason: AbortReason } | undefined;
    const outcome = await this.change(matchId, playerId, origin, async (table, side, nowMs) => {
      const move = { side, ...given };
      const obstacle = obstacleTo(table, move);
      if (obstacle) return obstacle;
      // A refusal is decided twice, and a game that runs away must not hold others up twice.
      if (fault) return gameFailed(fault.game);
      const game = this.gameOf(table);
      const { state } = await this.records.positionOf(table);
      const verdict =
        game && (await orFailure(makeMove(table, state, game, move, nowMs, () => this.time.nowMs())));
      if (verdict && !(verdict instanceof GameFailure)) return verdict;
      fault = { game: table.terms.game, reason: game ? 'game_failed' : 'game_unknown' };
      return gameFailed(fault.game);
    });
    if (fault && isRefusal(outcome) && outcome.refused === 'game_failed')
      await this.abort(matchId, fault.reason, ownBehalf(origin));
    return outcome;
  }

  enforceClock(matchId: string, origin: Origin, nowMs: number): Promise<Done> {
    return this.execute(matchId, origin, async (table) => {
      const flagResult = async (side: Side) => {
        const { state } = await this.records.positionOf(table);
        return (
          this.gameOf(table)?.run('flagResult', { rulesVersion: table.terms.rulesVersion, state, side }) ??
          otherSide(side)
        );
      };
      const events = await orFailure(enforceClock(table, nowMs, flagResult));
      return events instanceof GameFailure ? [abortTable(table, 'game_failed', nowMs)] : events;
    });
  }

  /** A table that has ended is left as it is. No clock matters any more, so none is read. */
  abort(matchId: string, reason: AbortReason, origin: Origin): Promise<Done> {
    return this.execute(matchId, origin, (table) =>
      confirming('TableEnded', table.ending ? [] : [abortTable(table, reason, table.changedMs)]),
    );
  }

  gameOf({ terms }: Table): InstalledGame | undefined {
    return this.games.findInstalled(terms.game);
  }

  private async execute(
    matchId: string,
    origin: Origin,
    decide: (table: Table) => Verdict<MovesEvent> | Promise<Verdict<MovesEvent>>,
  ): Promise<Done> {
    const attempt = () =>
      this.store.execute(origin, async ({ load }) => {
        const table = await load(tableStream, matchId);
        return table ? decide(table) : NOT_OPEN;
      });
    const outcome = await attempt();
    if (outcome !== NOT_OPEN) return outcome;
    const found = await this.records.find(matchId);
    return isRefusal(found) ? found : attempt();
  }
}

const NOT_OPEN = refuse('not_found', 'This match has no table.');

/** For a commit that a request brings about, but that is no answer to it. */
function ownBehalf({ cause, correlationId }: Origin): Origin {
  return { actor: 'system', cause, correlationId };
}
