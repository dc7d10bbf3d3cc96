import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'wouter';
import { duelog } from '../api/duelog.js';
import { OVERALL, useGameName } from '../api/queries.js';
import { words } from '../language/words.text.js';
import { text as rankingsText } from '../rankings/rankings.text.js';
import { StandingsTable } from '../rankings/standings-table.js';
import { Loaded } from '../ui/loaded.js';
import { PageHeading } from '../ui/page.js';
import { text } from './embed.text.js';

/** Every visitor of the club's website asks, and none is waiting for a result. */
const POLL_MS = 30_000;
const DEFAULT_ROWS = 20;
const MAX_ROWS = 100;

export function EmbeddedBoard({ board }: { board: string }) {
  const [params] = useSearchParams();
  const gameName = useGameName();
  const orders = board === OVERALL ? (['score', 'wins'] as const) : (['score', 'wins', 'rating'] as const);
  const established = board !== OVERALL && params.get('by') === 'established';
  const by = established ? 'rating' : (orders.find((order) => order === params.get('by')) ?? 'score');
  const season = params.get('season') || undefined;
  const limit = Math.min(Math.max(Math.trunc(Number(params.get('limit'))), 0) || DEFAULT_ROWS, MAX_ROWS);
  const query = { board, by, season, limit, ...(established && { established }) };
  const standings = useQuery({
    queryKey: ['embed', query],
    queryFn: () => duelog.getLeaderboard(query),
    refetchInterval: POLL_MS,
  });
  return (
    <>
      <PageHeading
        title={board === OVERALL ? words.overall : gameName(board)}
        lead={season && `${words.season} ${season}`}
      />
      <Loaded query={standings} missing={<p className="empty">{text.missing}</p>}>
        {({ items }) => (
          <>
            <StandingsTable
              standings={items}
              columns={['wins', 'losses', 'draws', ...(by === 'wins' ? [] : [by])]}
              by={by}
            />
            {by === 'rating' && items.some(({ provisional }) => provisional) && (
              <p className="muted small">{rankingsText.provisional}</p>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
