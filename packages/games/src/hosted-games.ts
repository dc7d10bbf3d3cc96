// The built-in hosted games. It is a module like a studio's, so that their bots can think in another process.
import type { Game } from '@duelog/game-kit';
import { liveChess } from './live-chess/live-chess.js';
import { BUILT_IN_CATALOGUE } from './stefamon/built-in-catalogue.js';
import type { Creature } from './stefamon/creature.js';
import { createStefamonLive } from './stefamon-live/stefamon-live.js';

export function createHostedGames(catalogue: readonly Creature[]): Game[] {
  return [createStefamonLive(catalogue), liveChess];
}

/** For the bots' process. It only chooses moves, which no catalogue affects. */
export const hostedGames = createHostedGames(BUILT_IN_CATALOGUE);
