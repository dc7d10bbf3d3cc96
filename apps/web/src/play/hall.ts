import type { Game } from '@duelog/client';
import type { Belongings } from '../api/queries.js';

/** A hall is the body of one game's page. */
export interface HallProps {
  game: Game;
  belongings: Belongings;
}
