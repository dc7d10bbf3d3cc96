import { readResults } from '../read-results.js';

const NOW_MS = Date.parse('2026-06-15T12:00:00Z');

export const readingOf = (lines, options = {}, game = {}) =>
  readResults(
    { name: 'results', bytes: Buffer.from(lines.join('\n')) },
    { id: 'darts', name: 'Darts', draws: true, ...game },
    options,
    NOW_MS,
  );

/** Each game as "winner>loser" or "one=other", in order, and then what else was said, by row and kind. */
export async function gist(lines, options?, game?) {
  const { rows, skipped, problems, warnings } = await readingOf(lines, options, game);
  return [
    ...rows.map(({ players, result }) =>
      (result === 2 ? players.toReversed() : players).join(result === 0 ? '=' : '>'),
    ),
    ...skipped.map(({ row, kind }) => `skip ${row} ${kind}`).sort(),
    ...problems.map(({ kind }) => `stop ${kind}`),
    ...warnings.map(({ kind }) => `warn ${kind}`),
  ].join(', ');
}
