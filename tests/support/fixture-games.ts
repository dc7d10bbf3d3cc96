import { join } from 'node:path';
import { ROOT } from './duelog-process.js';

export const fixture = (name: string) => join(ROOT, 'tests/fixtures', name);

/** The shared stacks' DUELOG_GAMES. A test that needs a board or a queue to itself has a reported game here. */
export const SHARED_GAMES = [
  fixture('reported-games.json'),
  fixture('broken-game.js'),
  join(ROOT, 'examples/snail-race/snail-race.js'),
].join();
