import type { Standing } from '@duelog/client';
import { useQuery } from '@tanstack/react-query';
import { ArrowUp, ArrowUpToLine, LocateFixed } from 'lucide-react';
import { useRef, useState } from 'react';
import { Link, useSearch } from 'wouter';
import { duelog, useViewer } from '../api/duelog.js';
import { OVERALL, UNCHANGING, useGames, usePages, useSeasons } from '../api/queries.js';
import { words } from '../language/words.text.js';
import { NotFoundPage } from '../shell/not-found.page.js';
import { Button } from '../ui/button.js';
import { EmbedButton } from '../ui/embed-button.js';
import { Choice } from '../ui/form.js';
import { Loaded, Paged } from '../ui/loaded.js';
import { PageHeading } from '../ui/page.js';
import { PlayerLink } from '../ui/player-link.js';
import { Toggles } from '../ui/toggles.js';
import { useFilter } from '../ui/use-filter.js';
import { type BoardQuery, OwnPlace, standingOn } from './own-place.js';
import { text } from './rankings.text.js';
import { type Column, figureOf, Rank, StandingsTable } from './standings-table.js';

type Order = 'score' | 'wins' | 'rating' | 'established';

const PODIUM_PLACES = 3;
/** The rows on each side of the one that a board is centred on. */
const NEIGHBOURS = 4;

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
async function fetchAround(around: string, query: BoardQuery) {
  if (!(await standingOn(query, around))) return { items: [], nextCursor: null };
  return duelog.getLeaderboard({ ...query, around, limit: 2 * NEIGHBOURS + 1 });
}

/** A game's board opens on its established ratings, if it has any. */
function OpenedBoard({ board }: { board: string }) {
  const [season] = useFilter('season');
  const opening = useQuery({
    queryKey: ['opening', board],
    ...UNCHANGING,
    gcTime: 0,
    async queryFn(): Promise<Order> {
      const query = { board, season, by: 'rating', established: true, limit: 1 } as const;
      // The board itself says what is wrong, if anything is.
      const top = board === OVERALL ? undefined : await duelog.getLeaderboard(query).catch(() => undefined);
      return top?.total ? 'established' : 'score';
    },
  });
  return <Loaded query={opening}>{(order) => <Board board={board} opening={order} />}</Loaded>;
}

function Board({ board, opening }: { board: string; opening: Order }) {
  const viewer = useViewer();
  const aroundButton = useRef<HTMLButtonElement>(null);
  const seasons = useSeasons().data ?? [];
  const [order, setOrder] = useFilter('by');
  const [season, setSeason] = useFilter('season');
  const [around, setAround] = useFilter('around');
  const orders: Order[] = board === OVERALL ? ['score', 'wins'] : ['score', 'wins', 'rating', 'established'];
  const chosen = orders.find((option) => option === order) ?? opening;
  const by = chosen === 'established' ? 'rating' : chosen;
  const query = { board, by, season, ...(chosen === 'established' && { established: true }) };
  // Where the viewer has climbed to from their own row: a player above them.
  const [climb, setClimb] = useState<{ view: string; to: string }>();
  const view = JSON.stringify([query, around]);
  const climbedTo = climb?.view === view ? climb.to : undefined;
  const centre = around && viewer ? (climbedTo ?? viewer.id) : undefined;

  const standings = usePages(['board', query, centre], (cursor) =>
    centre && !cursor ? fetchAround(centre, query) : duelog.getLeaderboard({ ...query, cursor }),
  );
  const columns: Column[] = [
    'wins',
    'losses',
    'draws',
    ...(board === OVERALL ? [] : ['rating' as const]),
    'score',
  ];

  function goToTop() {
    setClimb(undefined);
    setAround('');
    aroundButton.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  return (
    <div className="card stack">
      <div className="row bottom board-filters">
        <Toggles
          label={text.orderBy}
          options={orders.map((option) => [
            option,
            option === 'established' ? text.established : words[option],
          ])}
          value={chosen}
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
            ref={aroundButton}
            look={centre ? 'gold' : ''}
            aria-pressed={Boolean(centre)}
            onClick={() => {
              setClimb(undefined);
              setAround(centre && !climbedTo ? '' : 'me');
            }}
          >
            <LocateFixed /> {text.aroundMe}
          </Button>
        )}
      </div>
      <Paged
        query={standings}
        empty={chosen === 'established' ? text.establishedOnly : centre ? text.notOnBoard : text.nobody}
        missing={
          <p className="empty">
            {text.noSuchSeason} <Link href={`/leaderboards/${board}`}>{text.allTime}</Link>
          </p>
        }
      >
        {(rows) => (
          <>
            {centre && viewer && (
              <div className="row own-place">
                <OwnPlace query={query} player={viewer.id} />
                {rows.findIndex(({ player }) => player.id === centre) >= NEIGHBOURS && (
                  <Button look="small" onClick={() => setClimb({ view, to: rows[0]!.player.id })}>
                    <ArrowUp /> {text.higher}
                  </Button>
                )}
                <Button look="small" aria-label={text.top} onClick={goToTop}>
                  <ArrowUpToLine /> <span className="wide-only">{text.top}</span>
                </Button>
              </div>
            )}
            {!centre && rows.length >= PODIUM_PLACES && <Podium standings={rows} by={by} />}
            <StandingsTable
              standings={rows}
              columns={columns}
              by={by}
              showsLastPlayed
              sought={standings.isPlaceholderData ? undefined : centre}
            />
            {chosen === 'established' && <p className="muted small">{text.establishedOnly}</p>}
            {rows.some(({ provisional }) => provisional) && (
              <p className={`muted small ${by === 'rating' ? '' : 'wide-only'}`}>{text.provisional}</p>
            )}
          </>
        )}
      </Paged>
      <div className="row">
        <EmbedButton
          path={`/embed/leaderboards/${board}?${new URLSearchParams({ by: chosen, ...(season && { season }) })}`}
          title={words.leaderboards}
        />
      </div>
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
            <OpenedBoard key={board} board={board} />
          </>
        );
      }}
    </Loaded>
  );
}
