import type { Standing } from '@duelog/client';
import { LocateFixed } from 'lucide-react';
import { Link, useSearch } from 'wouter';
import { duelog, useViewer } from '../api/duelog.js';
import { OVERALL, POLL_MS, useGames, usePages, useSeasons } from '../api/queries.js';
import { words } from '../language/words.text.js';
import { NotFoundPage } from '../shell/not-found.page.js';
import { Button } from '../ui/button.js';
import { Choice } from '../ui/form.js';
import { Loaded, Paged } from '../ui/loaded.js';
import { PageHeading } from '../ui/page.js';
import { PlayerLink } from '../ui/player-link.js';
import { Toggles } from '../ui/toggles.js';
import { useFilter } from '../ui/use-filter.js';
import { text } from './rankings.text.js';
import { type Column, figureOf, Rank, StandingsTable } from './standings-table.js';

type Order = 'score' | 'wins' | 'rating';

const PODIUM_PLACES = 3;

function Podium({ standings, by }: { standings: Standing[]; by: Column }) {
  return (
    <ol className="podium">
      {standings.slice(0, PODIUM_PLACES).map((standing) => (
        <li key={standing.player.id}>
          <PlayerLink player={standing.player} />
          <div className="pedestal figure">
            <Rank rank={standing.rank} />
            {figureOf(standing, by)}
          </div>
        </li>
      ))}
    </ol>
  );
}

/** The API refuses to centre a board on a player who is not on it. */
async function fetchAround(player: string, query: { board: string; by: Order; season?: string }) {
  const { items } = await duelog.getStandings({ player, season: query.season });
  const isOnBoard = items.some(({ board }) => board === query.board);
  return isOnBoard ? duelog.getLeaderboard({ ...query, around: player }) : { items: [], nextCursor: null };
}

function Board({ board }: { board: string }) {
  const viewer = useViewer();
  const seasons = useSeasons().data ?? [];
  const [order, setOrder] = useFilter('by');
  const [season, setSeason] = useFilter('season');
  const [around, setAround] = useFilter('around');
  const orders: Order[] = board === OVERALL ? ['score', 'wins'] : ['score', 'wins', 'rating'];
  const by = orders.find((option) => option === order) ?? 'score';
  const centre = around && viewer?.id;
  const query = { board, by, season };
  const standings = usePages(
    ['board', query, centre],
    (cursor) =>
      centre && !cursor ? fetchAround(centre, query) : duelog.getLeaderboard({ ...query, cursor }),
    { refetchInterval: POLL_MS },
  );
  const columns: Column[] = [
    'wins',
    'losses',
    'draws',
    ...orders.filter((option) => option !== 'wins').reverse(),
  ];

  return (
    <div className="card stack">
      <div className="row bottom board-filters">
        <Toggles
          label={text.orderBy}
          options={orders.map((option) => [option, words[option]])}
          value={by}
          choose={setOrder}
        />
        {seasons.length > 0 && (
          <Choice
            label={words.season}
            options={[['', text.allTime], ...seasons.map(({ id }) => [id, id] as const)]}
            value={season ?? ''}
            onChange={({ target }) => setSeason(target.value)}
          />
        )}
        {viewer && (
          <Button
            look={centre ? 'gold' : ''}
            aria-pressed={Boolean(centre)}
            onClick={() => setAround(centre ? '' : 'me')}
          >
            <LocateFixed /> {text.aroundMe}
          </Button>
        )}
      </div>
      <Paged query={standings} empty={centre ? text.notOnBoard : text.nobody}>
        {(rows) => (
          <>
            {!centre && rows.length >= PODIUM_PLACES && <Podium standings={rows} by={by} />}
            <StandingsTable standings={rows} columns={columns} by={by} />
            {rows.some(({ provisional }) => provisional) && (
              <p className={`muted small ${by === 'rating' ? '' : 'wide-only'}`}>{text.provisional}</p>
            )}
          </>
        )}
      </Paged>
    </div>
  );
}

export function LeaderboardPage({ board = OVERALL }: { board?: string }) {
  const search = useSearch();
  return (
    <Loaded query={useGames()}>
      {(games) => {
        const boards = [{ id: OVERALL, name: words.overall }, ...games];
        if (!boards.some(({ id }) => id === board)) return <NotFoundPage />;
        return (
          <>
            <PageHeading title={words.leaderboards}>
              <nav className="tabs" aria-label={text.boards}>
                {boards.map(({ id, name }) => (
                  <Link
                    key={id}
                    href={`/leaderboards/${id}${search && `?${search}`}`}
                    aria-current={id === board ? 'page' : undefined}
                  >
                    {name}
                  </Link>
                ))}
              </nav>
            </PageHeading>
            <Board key={board} board={board} />
          </>
        );
      }}
    </Loaded>
  );
}
