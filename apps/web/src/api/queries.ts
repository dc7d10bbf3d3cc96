import type { Game, Profile, Ref, Stefamon } from '@duelog/client';
import type { presentCharacter } from '@duelog/games/jedi-vs-sith/character';
import { type InfiniteData, keepPreviousData, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { poolName, words } from '../language/words.text.js';
import { duelog, useViewer } from './duelog.js';

export const STEFAMON = 'stefamon';
export const JEDI_VS_SITH = 'jedi-vs-sith';
export const STEFAMON_LIVE = 'stefamon-live';
export const LIVE_CHESS = 'live-chess';
export const OVERALL = 'overall';

/** For what only a correction changes. */
export const SETTLED_POLL_MS = 60_000;
/** For what is fetched once. */
export const UNCHANGING = { staleTime: 'static', refetchInterval: false } as const;

/** For what only the operator changes. */
const SELDOM_CHANGING = { staleTime: SETTLED_POLL_MS, refetchInterval: SETTLED_POLL_MS };

export const GAMES = ['games'];
export const ME = ['me', 'account'];

/** The API names games in English. The other built-in names are the same in every language. */
const NAMES = new Map([
  ['Classic', words.classic],
  ['StefaMon Live', words.stefamonLive],
  ['Live Chess', words.liveChess],
]);
export const builtInName = (name: string) => NAMES.get(name) ?? name;

export function useGames() {
  return useQuery({
    queryKey: GAMES,
    ...SELDOM_CHANGING,
    async queryFn() {
      const games: Game[] = [];
      for await (const game of duelog.each('listGames'))
        games.push({ ...game, name: builtInName(game.name) });
      return games;
    },
  });
}

export function useSiteName(): string {
  return (
    useQuery({ queryKey: ['site'], queryFn: () => duelog.getSite(), ...SELDOM_CHANGING }).data?.name ??
    'Duelog'
  );
}

/** A game that is no longer on offer goes by its id. */
export function useGameName() {
  const games = useGames().data;
  return (id: string) => games?.find((game) => game.id === id)?.name ?? id;
}

/** A game's name, with the pool if there was a choice of them. */
export function useTermsName() {
  const games = useGames().data;
  return ({ game: id, pool }: { game: string; pool: string | null }) => {
    const game = games?.find((offered) => offered.id === id);
    if (!game) return id;
    return pool && game.pools.length > 1 ? `${game.name} (${poolName(pool)})` : game.name;
  };
}

export function useMe() {
  const viewer = useViewer();
  return useQuery({ queryKey: ME, queryFn: () => duelog.getMe(), enabled: viewer !== null });
}

export type Character = ReturnType<typeof presentCharacter>;

export function belongingsIn({ items }: { items: { game: string; profile: Profile }[] }) {
  const profiles = new Map(items.map(({ game, profile }) => [game, profile]));
  return {
    profiles,
    team: (profiles.get(STEFAMON)?.team ?? []) as Stefamon[],
    character: profiles.get(JEDI_VS_SITH) as Character | undefined,
  };
}
export type Belongings = ReturnType<typeof belongingsIn>;

/** What the viewer owns in each game. A visitor owns nothing. */
export function useBelongings() {
  const viewer = useViewer();
  return useQuery({
    queryKey: ['me', 'profiles'],
    queryFn: () => (viewer ? duelog.listMyProfiles() : { items: [] }),
    select: belongingsIn,
  });
}

/** What anyone may see of a player's. A deleted player owns nothing. */
export function useBelongingsOf({ id, nickname }: Ref) {
  return useQuery({
    queryKey: ['profiles', id],
    queryFn: () => (nickname === null ? { items: [] } : duelog.listProfiles({ player: id })),
    select: belongingsIn,
  });
}

interface Page {
  items: unknown[];
  nextCursor: string | null;
}

/** A list that grows a page at a time. It keeps its old rows while a new filter loads. */
export function usePages<Answer extends Page>(
  queryKey: unknown[],
  fetchPage: (cursor: string | undefined) => Promise<Answer>,
  options: Partial<typeof UNCHANGING> = {},
) {
  return useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => fetchPage(pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }: InfiniteData<Answer>): Answer['items'] => pages.flatMap(({ items }) => items),
    placeholderData: keepPreviousData,
    ...options,
  });
}

export function useSeasons() {
  return usePages(['seasons'], (cursor) => duelog.listSeasons({ cursor, limit: 100 }));
}
