import type { Pair } from '@duelog/contracts';
import { rowKey } from '@duelog/contracts/row-key';
import type { PlayedRow } from './row-reader.js';

/**
 * Gives rows their externalIds. An id says "the nth match of this game, on this day, between these two, that
 * this one won". It holds no name, time of day or row number, so it outlasts respelling, sorting, added rows and
 * a format that drops the times.
 */
export class RowKeys {
  readonly #counts = new Map<string, number>();

  constructor(private readonly game: string) {}

  next({ playedAt, result }: Pick<PlayedRow, 'playedAt' | 'result'>, playerIds: Pair<string>): string {
    const key = rowKey({ game: this.game, playedAt, result, playerIds });
    const occurrence = (this.#counts.get(key) ?? 0) + 1;
    this.#counts.set(key, occurrence);
    return `${key}/${occurrence}`;
  }
}
