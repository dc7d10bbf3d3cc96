import { GameRegistry } from '@duelog/game-kit';
import { classic } from './classic/classic.js';
import { jediVsSith } from './jedi-vs-sith/jedi-vs-sith.js';
import { BUILT_IN_CATALOGUE } from './stefamon/built-in-catalogue.js';
import { createStefamon } from './stefamon/stefamon.js';

export interface GameSettings {
  DUELOG_GAMES: string[];
  DUELOG_GAMES_ENABLED?: string[];
  DUELOG_STEFAMON_CATALOGUE?: string;
}

export function loadGames(_settings: GameSettings): Promise<GameRegistry> {
  return Promise.resolve(new GameRegistry([classic, createStefamon(BUILT_IN_CATALOGUE), jediVsSith]));
}
