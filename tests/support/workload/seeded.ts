import { hash } from 'node:crypto';
import { createRandom, type Random } from '@duelog/game-kit';

/** A generator of its own for each use of a seed, so that one's draws never shift another's. */
export const seeded = (seed: string, use: string): Random =>
  createRandom(hash('sha256', `${seed}/${use}`).slice(0, 32));
