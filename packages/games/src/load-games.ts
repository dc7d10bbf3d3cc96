import { GameRegistry } from '@duelog/game-kit';
import { classic } from './classic/classic.js';

export interface GameSettings {
  DUELOG_GAMES: string[];
  DUELOG_GAMES_ENABLED?: string[];
  DUELOG_STEFAMON_CATALOGUE?: string;
}

export function loadGames(_settings: GameSettings): Promise<GameRegistry> {
  return Promise.resolve(new GameRegistry([classic]));
}
