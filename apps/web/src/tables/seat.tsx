import type { Table } from '@duelog/client';
import { Crown } from 'lucide-react';
import { nameOf, words } from '../language/words.text.js';
import { text as matchText } from '../matches/matches.text.js';
import { seatAt, type Side } from '../matches/sides.js';
import { PlayerLink } from '../ui/player-link.js';
import { Countdown } from './countdown.js';
import type { TableProps } from './table-frame.js';
import { text } from './tables.text.js';
import { awaitsFirstMove, timeLeftMs } from './time-left.js';
import type { Review } from './use-review.js';

interface SeatProps extends Pick<TableProps, 'match' | 'table'> {
  review: Review;
  side: Side;
  /** What the game says of this side, such as its colour. */
  note?: string;
}

/** On a phone the seats are all that shows beside the board, so they repeat what cannot wait. */
function newsOf(table: Table, side: Side): string | undefined {
  if (table.abortReason) return matchText.statuses.aborted;
  if (table.result === 0) return words.draw;
  if (table.drawOffer === side) return text.offersDraw;
  return table.toMove.includes(side) && awaitsFirstMove(table) ? text.firstMove : undefined;
}

/** A side's player and clock. */
export function Seat({ match, table, review: { shown, isPast }, side, note }: SeatProps) {
  const { player } = seatAt(match, side);
  const isToMove = shown.toMove.includes(side);
  const leftMs = isPast ? shown.clocks?.[side - 1] : timeLeftMs(table, side);
  const badge = isPast ? note : (newsOf(table, side) ?? note);
  return (
    <div className="seat" data-to-move={isToMove}>
      <div className="grow">
        <PlayerLink player={player} />{' '}
        {shown.result === side && match.result === side && <Crown role="img" aria-label={matchText.winner} />}{' '}
        {badge && <span className="badge muted">{badge}</span>}
      </div>
      {leftMs !== undefined && (
        <Countdown
          leftMs={leftMs}
          sinceMs={isToMove && !isPast ? table.heardAtMs : undefined}
          label={text.clockOf(nameOf(player))}
        />
      )}
    </div>
  );
}
