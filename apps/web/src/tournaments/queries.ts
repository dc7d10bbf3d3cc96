import type { Tournament } from '@duelog/client';
import { keepPreviousData, queryOptions, useQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { duelog, POLL_MS } from '../api/duelog.js';
import { SETTLED_POLL_MS } from '../api/queries.js';

/** How often a page asks again while its tournament goes on. */
export const LivePollMs = createContext(POLL_MS);

export const isOver = ({ status }: Tournament) => status === 'finished' || status === 'cancelled';

export function useTournament(id: string) {
  const pollMs = use(LivePollMs);
  return useQuery({
    queryKey: ['tournament', id],
    queryFn: () => duelog.getTournament({ id }),
    refetchInterval: ({ state }) => (state.data && isOver(state.data) ? SETTLED_POLL_MS : pollMs),
  });
}

// The keys below hold how far the tournament has come, so a new round or the finish fetches them at once.

export function usePlacings(tournament: Tournament, cards = false) {
  const { id, status, round } = tournament;
  const pollMs = use(LivePollMs);
  return useQuery({
    queryKey: ['tournament', id, status, round, 'standings', cards],
    queryFn: async () => (await duelog.getTournamentStandings({ id, cards })).items,
    placeholderData: keepPreviousData,
    refetchInterval: isOver(tournament) ? SETTLED_POLL_MS : pollMs,
  });
}

export function roundQuery(tournament: Tournament, round: number, pollMs = POLL_MS) {
  const { id, status } = tournament;
  const isLive = !isOver(tournament) && round >= tournament.round - 1;
  return queryOptions({
    queryKey: ['tournament', id, status, tournament.round, 'round', round],
    queryFn: () => duelog.getRound({ id, round }),
    refetchInterval: isLive ? pollMs : SETTLED_POLL_MS,
  });
}
