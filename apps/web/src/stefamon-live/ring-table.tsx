import { isTableOver, type Table } from '@duelog/client';
import type { LiveState } from '@duelog/games/stefamon-live/state';
import { rivalOf, type Side, SIDES } from '../matches/sides.js';
import { Meadow, TeamHalf } from '../replay/meadow.js';
import { isOwnMove } from '../tables/moves.js';
import { Seat } from '../tables/seat.js';
import { TableFrame, type TableProps } from '../tables/table-frame.js';
import { useReview } from '../tables/use-review.js';
import { Actions } from './actions.js';
import { LastTurn } from './last-turn.js';
import { OrderPicker } from './order-picker.js';
import { cornerAfterTurn, teamAt } from './scene.js';
import { text } from './stefamon-live.text.js';
import { Teams } from './teams.js';
import './stefamon-live.css';

/** A turn has several sentences to read. */
const BEATS_PER_TURN = 2;

function Ring({ shown }: { shown: Table }) {
  const view = shown.view as LiveState;
  return (
    <Meadow>
      {SIDES.map((side) => (
        <TeamHalf
          key={side}
          side={side}
          team={teamAt(view, side).team}
          corner={cornerAfterTurn(view, side, shown.result)}
          step={view.turn}
        />
      ))}
    </Meadow>
  );
}

export default function RingTable(props: TableProps) {
  const { match, table } = props;
  const review = useReview(table, BEATS_PER_TURN);
  const { shown, playback } = review;
  const view = shown.view as LiveState;
  const own = isTableOver(table) ? null : table.side;
  const hasChosen = (side: Side) => shown.toMove.length > 0 && !shown.toMove.includes(side);
  return (
    <TableFrame
      {...props}
      review={review}
      endedBy={table.endReason === 'rules' ? text.lastStanding : undefined}
      record={<Teams match={match} view={view} />}
    >
      <div className="seats">
        {SIDES.map((side) => (
          <Seat
            key={side}
            {...props}
            review={review}
            side={side}
            note={hasChosen(side) ? text.hasChosen : undefined}
          />
        ))}
      </div>
      {own && table.turn === 0 && isOwnMove(table) ? (
        <OrderPicker table={table} team={teamAt(view, own).team} rivals={teamAt(view, rivalOf(own)).team} />
      ) : (
        <>
          <div className="live-ring" data-empty={view.turn === 0}>
            <Ring shown={shown} />
          </div>
          {own && table.turn > 0 && <Actions table={table} own={teamAt(view, own)} />}
          <LastTurn match={match} view={view} isPlaying={playback.isPlaying} />
        </>
      )}
    </TableFrame>
  );
}
