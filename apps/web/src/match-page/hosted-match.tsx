import type { Match, Table } from '@duelog/client';
import { createElement, lazy, type ReactNode, Suspense } from 'react';
import { LIVE_CHESS, STEFAMON_LIVE } from '../api/queries.js';
import { useTable } from '../tables/use-table.js';
import { Loaded, Loading } from '../ui/loaded.js';
import { BattleRecord } from './battle-record.js';
import { Outcome } from './outcome.js';

const PlainTable = lazy(() => import('../tables/plain-table.js'));

/** An operator's own game may have a built-in one's id, so a board also names a field of the view that it draws. */
const BOARDS = new Map([
  [LIVE_CHESS, { field: 'fen', Board: lazy(() => import('../live-chess/chess-table.js')) }],
  [STEFAMON_LIVE, { field: 'sides', Board: lazy(() => import('../stefamon-live/ring-table.js')) }],
]);

function boardFor({ game }: Match, { view }: Table) {
  const own = BOARDS.get(game);
  return own && view instanceof Object && own.field in view ? own.Board : PlainTable;
}

/** `missing` is for a match that ended before its table opened. */
export function HostedMatch({ match, missing }: { match: Match; missing: ReactNode }) {
  const ending = match.status !== 'playing' && <Outcome match={match} />;
  return (
    <Loaded query={useTable(match)} missing={missing}>
      {(table) => (
        <Suspense fallback={<Loading />}>
          {createElement(boardFor(match, table), { match, table, ending })}
          {match.endReason && <BattleRecord match={match} />}
        </Suspense>
      )}
    </Loaded>
  );
}
