import { hash } from 'node:crypto';
import type { Pair } from '@duelog/contracts';
import type { Result } from './outcomes.js';
import type { PlayedRow } from './row-reader.js';

/** A row as `POST /results/batch` takes it. */
export interface Entry {
  game: string;
  players: Pair<string>;
  result: Result;
  playedAt: string;
  externalId: string;
}

/**
 * Gives rows their externalIds. An id says "the nth match of this game, at this time, between these two, that
 * this one won". It holds no name and no row number, so it outlasts respelling, sorting and added rows.
 */
export class Entries {
  readonly #counts = new Map<string, number>();

  constructor(private readonly game: string) {}

  next({ playedAt, result }: Pick<PlayedRow, 'playedAt' | 'result'>, players: Pair<string>): Entry {
    const { game } = this;
    const winner = result === 0 ? null : players[result - 1];
    const facts = JSON.stringify([game, playedAt, players.toSorted(), winner]);
    const occurrence = (this.#counts.get(facts) ?? 0) + 1;
    this.#counts.set(facts, occurrence);
    const externalId = `import/${hash('sha256', facts, 'base64url')}/${occurrence}`;
    return { game, players, result, playedAt, externalId };
  }
}
