import { unknownGame } from '@duelog/contracts';
import type { Game, GameRegistry } from '@duelog/game-kit';
import { Problem } from '../problems/problem.js';

/** Throws a 404 for a game that is unknown or hidden. */
export function offeredGame(games: GameRegistry, id: string): Game {
  const game = games.find(id);
  if (!game) throw Problem.from(unknownGame());
  return game;
}
