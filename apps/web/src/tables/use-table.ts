import { isTableOver, type Match } from '@duelog/client';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { cache, duelog, POLL_MS } from '../api/duelog.js';
import { keepTable, readTable, tableKey } from '../api/table.js';
import { useIsVisible } from '../browser/visibility.js';

/** A browser allows six connections to a host. So a player's table comes with their pushes, and a hidden tab watches none. */
function useWatching(matchId: string, isSpectator: boolean): void {
  const watches = useIsVisible() && isSpectator;
  useEffect(() => {
    if (!watches) return;
    const hangUp = new AbortController();
    // What a new connection catches up on has old clocks, and a failed read shows that the old one is lost.
    const readAgain = () => void cache.invalidateQueries({ queryKey: tableKey(matchId) });
    async function watch() {
      const options = { signal: hangUp.signal, onOpen: readAgain, onDrop: readAgain };
      for await (const table of duelog.followTable(matchId, options)) keepTable(table);
    }
    watch().catch(readAgain);
    return () => hangUp.abort();
  }, [matchId, watches]);
}

/** A hosted match's table, as the viewer may see it. Reading it again also sets its clocks right. */
export function useTable({ id, status }: Match) {
  const query = useQuery({
    queryKey: tableKey(id),
    queryFn: () => readTable(id),
    refetchInterval: ({ state }) => (state.data && isTableOver(state.data) ? false : POLL_MS),
  });
  const isOver = query.data !== undefined && isTableOver(query.data);
  useWatching(id, query.data?.side === null && !isOver);

  // No push tells a spectator of the match's end.
  useEffect(() => {
    if (isOver && status === 'playing') void cache.invalidateQueries({ queryKey: ['match', id] });
  }, [id, isOver, status]);
  return query;
}
