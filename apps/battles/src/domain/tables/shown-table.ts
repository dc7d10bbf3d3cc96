import type { Side, Table as ShownTable } from '@duelog/contracts';
import { type Position, viewIn } from '@duelog/game-kit/installed';
import { clocksAt, deadlineOf } from './clocks.js';
import type { Table } from './table.js';

/** All that ever leaves a running table. It names each field, so that no secret can come along. */
export function showTable(
  { state: table, version }: { state: Table; version: number },
  position: Position,
  side: Side | null,
  nowMs = table.changedMs,
): ShownTable {
  const { terms, turn, toMove, drawOffer, ending } = table;
  const deadline = deadlineOf(table);
  return {
    matchId: terms.matchId,
    version,
    turn,
    side,
    toMove,
    view: viewIn(position, side),
    legalMoves: side && toMove.includes(side) ? position.legalMoves[side] : undefined,
    clocks: clocksAt(table, nowMs),
    expiresInMs: deadline ? Math.max(deadline.atMs - Math.max(nowMs, table.turnBeganMs), 0) : null,
    drawOffer,
    result: ending?.result ?? null,
    endReason: ending?.endReason ?? null,
    abortReason: ending?.abortReason ?? null,
  };
}
