import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { z } from 'zod';
import { resolvedBreaks, sampleBreaks } from './stored-data.js';

test('the check finds a sample that was changed or removed', () => {
  const checksums = JSON.parse(readFileSync(new URL('0.1.0/checksums.json', import.meta.url), 'utf8'));
  const other = checksums['tests/frozen/format-1.backup'];
  const wrong = { ...checksums, 'tests/frozen/format-1.jsonl': other, 'tests/frozen/gone': other };
  expect(sampleBreaks(wrong, fileURLToPath(new URL('../..', import.meta.url)))).toEqual([
    'tests/frozen/format-1.jsonl: was changed',
    'tests/frozen/gone: was removed',
  ]);
});

test.each([
  ['is gone', undefined],
  ['lacks resolved', z.object({ kind: z.string() })],
  ['may lack resolved', z.object({ resolved: z.boolean().optional() })],
  ['gives resolved another type', z.object({ resolved: z.string() })],
])('the check finds an event that %s', (_how, schema) => {
  const kept = z.object({ resolved: z.boolean(), kind: z.string() });
  expect(resolvedBreaks((_log, type) => (type === 'MatchEnded' ? schema : kept))).toEqual([
    'MatchEnded.resolved: is no longer a required boolean',
  ]);
});
