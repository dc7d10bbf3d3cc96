import { hash } from 'node:crypto';
import type { Pair, Result } from '@duelog/contracts';
import { dayOf } from './dates.js';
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
 * Gives rows their externalIds. An id says "the nth match of this game, on this day, between these two, that
 * this one won". It holds no name, time of day or row number, so it outlasts respelling, sorting, added rows and
 * a format that drops the times.
 */
export class Entries {
  readonly #counts = new Map<string, number>();

  constructor(private readonly game: string) {}

  next({ playedAt, result }: Pick<PlayedRow, 'playedAt' | 'result'>, players: Pair<string>): Entry {
    const { game } = this;
    const winner = result === 0 ? null : players[result - 1];
    const facts = JSON.stringify([game, `${dayOf(playedAt)}T00:00:00.000Z`, players.toSorted(), winner]);
    const occurrence = (this.#counts.get(facts) ?? 0) + 1;
    this.#counts.set(facts, occurrence);
    const externalId = `import/${hash('sha256', facts, 'base64url')}/${occurrence}`;
    return { game, players, result, playedAt, externalId };
  }
}
