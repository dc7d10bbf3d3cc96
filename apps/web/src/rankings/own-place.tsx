import type { Input } from '@duelog/client';
import { useQuery } from '@tanstack/react-query';
import { duelog } from '../api/duelog.js';
import { formatNumber } from '../language/formats.js';
import { text } from './rankings.text.js';

export type BoardQuery = Pick<Input<'getLeaderboard'>, 'board' | 'by' | 'season' | 'established'>;

export async function standingOn({ board, ...order }: BoardQuery, player: string) {
  return (await duelog.getStandings({ player, ...order })).items.find((standing) => standing.board === board);
}

export function OwnPlace({ query, player }: { query: BoardQuery; player: string }) {
  const [standing, top] =
    useQuery({
      queryKey: ['place', query, player],
      queryFn: () => Promise.all([standingOn(query, player), duelog.getLeaderboard({ ...query, limit: 1 })]),
    }).data ?? [];
  return <b className="grow">{standing && top && text.place(standing.rank, formatNumber(top.total))}</b>;
}
