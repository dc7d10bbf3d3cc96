import {
  type BattlesEvent,
  type DefinedGame,
  NEW_SITE,
  type Refusal,
  refuse,
  refuseField,
  type Site,
  type SiteChange,
} from '@duelog/contracts';
import type { Stream } from '@duelog/event-store';
import { isDeepStrictEqual } from 'node:util';

export const MAX_DEFINED_GAMES = 100;
export const THE_SITE = 'site';

/** A game that is built in or comes from DUELOG_GAMES. It is `enabled` unless DUELOG_GAMES_ENABLED leaves it out. */
export interface ConfiguredGame {
  id: string;
  enabled: boolean;
  profileGame?: string;
}

export const siteStream: Stream<Site, BattlesEvent> = {
  name: 'site',
  shape: 1,
  idsOf: ({ type }) => (type === 'SiteChanged' ? [THE_SITE] : []),
  initial: () => NEW_SITE,
  evolve: (site, event) => (event.type === 'SiteChanged' ? event.data : site),
};

/** Adds a reported game, or changes one that was added so. Matches keep the rules that they began under. */
export function defineGame(
  site: Site,
  game: DefinedGame,
  configured: ConfiguredGame[],
): BattlesEvent[] | Refusal {
  if (configured.some(({ id }) => id === game.id))
    return refuse(
      'game_installed',
      `"${game.id}" is built in or comes from DUELOG_GAMES. Choose another id.`,
    );
  const index = site.games.findIndex(({ id }) => id === game.id);
  if (index < 0 && site.games.length >= MAX_DEFINED_GAMES)
    return refuse(
      'too_many_games',
      `At most ${MAX_DEFINED_GAMES} games can be defined here. List more in DUELOG_GAMES.`,
    );
  return changed(site, { games: index < 0 ? [...site.games, game] : site.games.with(index, game) });
}

/** The settings have the last word: a game that they hide cannot be offered here. */
export function changeSite(
  site: Site,
  { name = site.name, offeredGames }: SiteChange,
  configured: ConfiguredGame[],
): BattlesEvent[] | Refusal {
  if (!offeredGames) return changed(site, { name });
  const all: ConfiguredGame[] = [...configured, ...site.games.map(({ id }) => ({ id, enabled: true }))];
  for (const id of offeredGames) {
    const game = all.find((game) => game.id === id);
    if (!game) return refuseField('offeredGames', `There is no game "${id}"`);
    if (!game.enabled) return refuseField('offeredGames', `DUELOG_GAMES_ENABLED leaves out "${id}"`);
    if (!offeredGames.includes(game.profileGame ?? id))
      return refuseField(
        'offeredGames',
        `${id} is played with a profile from ${game.profileGame}. Offer that game too`,
      );
  }
  const hiddenGames = all
    .filter(({ id, enabled }) => enabled && !offeredGames.includes(id))
    .map(({ id }) => id);
  return changed(site, { name, hiddenGames });
}

function changed(site: Site, change: Partial<Site>): BattlesEvent[] {
  const data = { ...site, ...change };
  return isDeepStrictEqual(data, site) ? [] : [{ type: 'SiteChanged', data }];
}
