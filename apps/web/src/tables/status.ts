import { isTableOver, type Match, type Table } from '@duelog/client';
import { nameOf, words } from '../language/words.text.js';
import { rivalOf, seatAt, type Side } from '../matches/sides.js';
import { isOwnMove } from './moves.js';
import { text } from './tables.text.js';

function describeEnd({ endReason, result }: Table, nameAt: (side: Side) => string): string {
  if (endReason === 'agreement') return text.agreed;
  if (endReason === 'time') return result ? text.outOfTime(nameAt(rivalOf(result))) : text.drawnOnTime;
  if (endReason === 'resignation' && result) return text.resigned(nameAt(rivalOf(result)));
  return endReason ? text.playedOut : text.stopped;
}

/** Whose move it is, or why the table has ended. */
export function describeStatus(match: Match, table: Table): string {
  const nameAt = (side: Side) => nameOf(seatAt(match, side).player);
  if (isTableOver(table)) return describeEnd(table, nameAt);
  if (isOwnMove(table)) return `${words.yourMove}.`;
  const [first, second] = table.toMove;
  return first && !second ? text.waitingFor(nameAt(first)) : text.bothChoose;
}

export function describeOffer(match: Match, { drawOffer, side }: Table): string | undefined {
  if (!drawOffer) return undefined;
  return drawOffer === side ? text.youOffered : text.offered(nameOf(seatAt(match, drawOffer).player));
}

/** What the table's expiry means, unless a clock shows it already. With a clock, only a first move is due sooner. */
export function describeExpiry({ clocks, toMove, expiresInMs }: Table): string | undefined {
  if (expiresInMs === null) return undefined;
  if (!clocks) return text.moveDue;
  return toMove.every((side) => expiresInMs < (clocks[side - 1] ?? 0)) ? text.firstMoveDue : undefined;
}
