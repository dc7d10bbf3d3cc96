import { readResults } from '../read-results.js';

const NOW_MS = Date.parse('2026-06-15T12:00:00Z');

export const readingOf = (lines, options = {}, game = {}) =>
  readResults(
    { name: 'results', bytes: Buffer.from(lines.join('\n')) },
    { id: 'darts', name: 'Darts', draws: true, ...game },
    options,
    NOW_MS,
  );
