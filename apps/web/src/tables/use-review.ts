import type { Table } from '@duelog/client';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { duelog, POLL_MS } from '../api/duelog.js';
import { UNCHANGING } from '../api/queries.js';
import type { HeardTable } from '../api/table.js';
import { type Playback, usePlayback } from '../replay/use-playback.js';

export interface Review {
  /** The table as it is, or as an earlier turn began. */
  shown: Table;
  isPast: boolean;
  playback: Playback;
}

/** The replay of a table that has ended. It begins at the end, and fetches each turn as it is reached. */
export function useReview(table: HeardTable, beatsPerTurn = 1): Review {
  const playback = usePlayback(table.turn, () => beatsPerTurn, Infinity);
  const { step: turn, isOver: isAtEnd } = playback;
  const past = useQuery({
    queryKey: ['me', 'past-table', table.matchId, isAtEnd ? 'end' : turn],
    queryFn: () => (isAtEnd ? null : duelog.getTable({ id: table.matchId, turn })),
    ...UNCHANGING,
    refetchInterval: ({ state }) => state.status === 'error' && POLL_MS,
    placeholderData: keepPreviousData,
  }).data;
  const isPast = !isAtEnd && Boolean(past);
  return { shown: (isPast && past) || table, isPast, playback };
}
