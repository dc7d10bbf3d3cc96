import { defineGame } from '@duelog/game-kit';

/** A match played elsewhere: Duelog pairs the players and keeps the record. */
export const classic = defineGame({ id: 'classic', name: 'Classic' });
