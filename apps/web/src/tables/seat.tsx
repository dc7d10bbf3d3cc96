import { Crown } from 'lucide-react';
import { nameOf } from '../language/words.text.js';
import { text as matchText } from '../matches/matches.text.js';
import { seatAt, type Side } from '../matches/sides.js';
import { PlayerLink } from '../ui/player-link.js';
import { Countdown } from './countdown.js';
import type { TableProps } from './table-frame.js';
import { text } from './tables.text.js';
import type { Review } from './use-review.js';

interface SeatProps extends Pick<TableProps, 'match' | 'table'> {
  review: Review;
  side: Side;
  /** What the game calls this side. */
  sideName?: string;
}

/** A side's player and clock. */
export function Seat({ match, table, review: { shown, isPast }, side, sideName }: SeatProps) {
  const { player } = seatAt(match, side);
  const leftMs = shown.clocks?.[side - 1];
  const isToMove = shown.toMove.includes(side);
  const note = shown.drawOffer === side ? text.offersDraw : sideName;
  return (
    <div className="seat" data-side={side} data-to-move={isToMove}>
      <div className="grow">
        <PlayerLink player={player} />{' '}
        {shown.result === side && match.result === side && <Crown role="img" aria-label={matchText.winner} />}{' '}
        {note && <span className="badge muted">{note}</span>}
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
