import { isTableOver, type Match } from '@duelog/client';
import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HeardTable } from '../api/table.js';
import { words } from '../language/words.text.js';
import { Controls } from '../replay/controls.js';
import { Countdown } from './countdown.js';
import { Offers } from './offers.js';
import { describeExpiry, describeOffer, describeStatus } from './status.js';
import { text } from './tables.text.js';
import type { Review } from './use-review.js';
import './tables.css';

/** What the match page gives a game's table. */
export interface TableProps {
  match: Match;
  table: HeardTable;
  /** The result, once there is one. */
  ending: ReactNode;
}

interface TableFrameProps extends TableProps {
  review: Review;
  /** The game's own words for how it ended. */
  endedBy?: string;
  canClaimDraw?: boolean;
  /** Goes under the status, as a list of moves does. */
  record?: ReactNode;
  /** The seats and the board. */
  children: ReactNode;
}

function Status({ match, table, endedBy }: Pick<TableFrameProps, 'match' | 'table' | 'endedBy'>) {
  const [offer, expiry] = [describeOffer(match, table), describeExpiry(table)];
  return (
    <>
      <div role="status" className="stack">
        <p className="status figure">{endedBy ?? describeStatus(match, table)}</p>
        {offer && <p className="notice">{offer}</p>}
      </div>
      {expiry && (
        <p className="muted small">
          {expiry} <Countdown leftMs={table.expiresInMs ?? 0} sinceMs={table.heardAtMs} />
        </p>
      )}
    </>
  );
}

/** All that hosted games have in common, around one game's board. */
export function TableFrame(props: TableFrameProps) {
  const { match, table, ending, review, canClaimDraw = false, record, children } = props;
  const [{ side }, { playback }, isOver] = [table, review, isTableOver(table)];
  return (
    <div className="hosted">
      <section className="card theatre" aria-label={text.table} style={{ '--beat': `${playback.beatMs}ms` }}>
        {children}
        {isOver && table.turn > 0 && <Controls {...playback} />}
      </section>
      <div className="stack">
        <div className="card stack table-side">
          <Status {...props} />
          {!isOver && side && <Offers match={match} table={table} side={side} canClaimDraw={canClaimDraw} />}
          {!isOver && (!side || !match.ranked) && (
            <p className="row">
              {!side && (
                <span className="badge muted">
                  <Eye /> {text.watching}
                </span>
              )}
              {!match.ranked && <span className="badge muted">{words.unranked}</span>}
            </p>
          )}
          {ending}
        </div>
        {record}
      </div>
    </div>
  );
}
