import type { Match } from '@duelog/client';
import { kindOf } from '@duelog/contracts/match-kinds';
import { useQueries } from '@tanstack/react-query';
import { duelog } from '../api/duelog.js';
import { useGames, usePages } from '../api/queries.js';
import { Paged } from '../ui/loaded.js';
import { Card } from '../ui/page.js';
import { text } from './matches.text.js';
import { MatchRows } from './recent-matches.js';

const PAGE_MATCHES = 6;

const listLive = (game: string, cursor?: string) =>
  duelog.listMatches({ game, status: 'playing', limit: PAGE_MATCHES, cursor });

const newestFirst = (one: Match, other: Match) => other.startedAt.localeCompare(one.startedAt);

/** One hosted game's tables, for anyone to watch. */
export function LiveMatches({ game }: { game: string }) {
  const live = usePages(['live', game], (cursor) => listLive(game, cursor));
  return (
    <Card title={text.live}>
      <Paged query={live} empty={text.noneLive}>
        {(matches) => <MatchRows matches={matches} />}
      </Paged>
    </Card>
  );
}

/** The newest tables of all hosted games, if there are any. */
export function AllLiveMatches() {
  const hosted = useGames().data?.filter((game) => kindOf(game).hasTable) ?? [];
  const matches = useQueries({
    queries: hosted.map(({ id }) => ({ queryKey: ['newest-live', id], queryFn: () => listLive(id) })),
  }).flatMap(({ data }) => data?.items ?? []);
  if (matches.length === 0) return null;
  return (
    <Card title={text.live}>
      <MatchRows matches={matches.sort(newestFirst).slice(0, PAGE_MATCHES)} />
    </Card>
  );
}
