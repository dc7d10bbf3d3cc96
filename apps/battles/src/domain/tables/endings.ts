import {
  type AbortReason,
  type EndReason,
  type MovesEvent,
  type Refusal,
  refuse,
  type Result,
  type Side,
} from '@duelog/contracts';
import { drawsNotAllowed } from '../reports.js';
import { deadlineOf } from './clocks.js';
import { ofSide, otherSide, type Table } from './table.js';

const MAX_DRAW_OFFERS = 100;

export function tableOver(): Refusal {
  return refuse('match_over', 'This match is over.');
}

export function endTable(
  { terms: { matchId } }: Table,
  result: Result,
  endReason: EndReason,
  tableMs: number,
): MovesEvent {
  return { type: 'TableEnded', data: { matchId, tableMs, result, endReason, abortReason: null } };
}

export function abortTable(
  { terms: { matchId } }: Table,
  abortReason: AbortReason,
  tableMs: number,
): MovesEvent {
  return { type: 'TableEnded', data: { matchId, tableMs, result: null, endReason: null, abortReason } };
}

export function resign(table: Table, side: Side, nowMs: number): MovesEvent[] | Refusal {
  const { ending } = table;
  if (!ending) return [endTable(table, otherSide(side), 'resignation', nowMs)];
  return ending.endReason === 'resignation' && ending.result === otherSide(side) ? [] : tableOver();
}

/** An offer ends the match if it meets the other side's, or if the rules let this side claim a draw. */
export function offerDraw(table: Table, side: Side, claims: Side[], nowMs: number): MovesEvent[] | Refusal {
  const { terms, ending, drawOffer } = table;
  if (ending) return ending.endReason === 'agreement' ? [] : tableOver();
  if (!terms.draws) return { ...drawsNotAllowed(), detail: 'This game has no draws.' };
  if (drawOffer === otherSide(side) || claims.includes(side)) return [endTable(table, 0, 'agreement', nowMs)];
  if (drawOffer === side) return [];
  if (ofSide(table.offers, side) >= MAX_DRAW_OFFERS)
    return refuse('too_many_updates', `A side can offer a draw at most ${MAX_DRAW_OFFERS} times.`);
  return [{ type: 'DrawOffered', data: { matchId: terms.matchId, tableMs: nowMs, side } }];
}

/** An offer cannot be taken back, or it could vanish under the hand that accepts it. */
export function declineDraw(table: Table, side: Side, nowMs: number): MovesEvent[] | Refusal {
  if (table.ending) return tableOver();
  if (table.drawOffer !== otherSide(side)) return [];
  return [{ type: 'DrawDeclined', data: { matchId: table.terms.matchId, tableMs: nowMs, side } }];
}

/** Ends a table whose deadline has passed. If both sides run out together, neither has earned a win. */
export async function enforceClock(
  table: Table,
  nowMs: number,
  flagResult: (side: Side) => Promise<Result>,
): Promise<MovesEvent[]> {
  const deadline = deadlineOf(table);
  if (!deadline || nowMs < deadline.atMs) return [];
  const { atMs, sides, isFirstMove } = deadline;
  if (isFirstMove || sides.length > 1)
    return [abortTable(table, isFirstMove ? 'no_first_move' : 'timeout', atMs)];
  return [endTable(table, await flagResult(sides[0]!), 'time', atMs)];
}
