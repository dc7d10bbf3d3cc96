import { expect, test } from '@jest/globals';
import { z } from 'zod';
import { nextVersion, upcast, versionOf } from './versions.js';

const first = z.object({ coins: z.number() });
const second = nextVersion(first, z.object({ cents: z.int() }), ({ coins }) => ({ cents: coins * 100 }));
const third = nextVersion(second, z.object({ price: z.object({ cents: z.int() }) }), (price) => ({ price }));

test('each new schema is one version on', () => {
  expect([first, second, third].map(versionOf)).toEqual([1, 2, 3]);
});

test.each([
  [1, { coins: 2 }],
  [2, { cents: 200 }],
  [3, { price: { cents: 200 } }],
])('data of version %i passes through every later conversion', (version, data) => {
  expect(upcast(third, version, data)).toEqual({ price: { cents: 200 } });
});

test('a schema that another event shares keeps its version there', () => {
  nextVersion(second, first, () => ({ coins: 0 }));
  expect(versionOf(first)).toBe(1);
});
