import { unknownGame } from '@duelog/contracts';
import type { Games, InstalledGame } from '@duelog/game-kit/installed';
import { Problem } from '../problems/problem.js';

/** Throws a 404 for a game that is unknown or hidden. */
export function offeredGame(games: Games, id: string): InstalledGame {
  const game = games.find(id);
  if (!game) throw Problem.from(unknownGame());
  return game;
}
