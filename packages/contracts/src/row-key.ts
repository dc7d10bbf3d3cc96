import { sha256 } from '@noble/hashes/sha2';
import type { Pair, Result } from './match-terms.js';

export interface RowFacts {
  game: string;
  playedAt: string;
  playerIds: Pair<string>;
  result: Result;
}

/**
 * An imported row's externalId is this, a slash, and its number among the file's rows with the same key. It says "a
 * match of this game, on this day, between these two, that this one won". Stored commits hold it, so it never changes.
 */
export function rowKey({ game, playedAt, playerIds, result }: RowFacts): string {
  const winner = result === 0 ? null : playerIds[result - 1];
  const facts = JSON.stringify([
    game,
    `${playedAt.slice(0, 10)}T00:00:00.000Z`,
    playerIds.toSorted(),
    winner,
  ]);
  // The console makes keys too, and a page on plain HTTP has no crypto.subtle.
  const digest = btoa(String.fromCharCode(...sha256(facts)));
  return `import/${digest.replaceAll('+', '-').replaceAll('/', '_').replace('=', '')}`;
}
