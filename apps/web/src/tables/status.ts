import { isTableOver, type Match, type Table } from '@duelog/client';
import { nameOf, words } from '../language/words.text.js';
import { rivalOf, seatAt, type Side } from '../matches/sides.js';
import { isOwnMove } from './moves.js';
import { text } from './tables.text.js';
import { awaitsFirstMove } from './time-left.js';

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

/** What the table's expiry means, unless it is just a clock running out. */
export function describeExpiry(table: Table): string | undefined {
  if (awaitsFirstMove(table)) return text.firstMoveDue;
  return !table.clocks && table.expiresInMs !== null ? text.moveDue : undefined;
}
