// The built-in hosted games. It is a module like a studio's, so that their bots can think in another process.
import type { Game } from '@duelog/game-kit';

export const hostedGames: Game[] = [];
