import { expect, test } from '@jest/globals';
import { createRandom } from './random.js';

const SEED = '0123456789abcdef0123456789abcdef';
const draws = (count, draw) => Array.from({ length: count }, draw);

// Stored battles are replayed from their seeds. If this fails, add a seed algorithm; never update the values.
test('the outputs of a seed never change', () => {
  const random = createRandom(SEED);
  expect(
    [
      draws(6, () => random.int(1, 100)),
      [random.int(-5, 5), random.int(0, 2 ** 50)],
      draws(6, () => random.chance(1, 2)),
      draws(4, () => random.pick([...'abcdef'])),
      random.sample([...'abcdef'], 4),
      ['0', '1', '2'].map((seed) => createRandom(seed).int(0, 999_999)),
    ].map(String),
  ).toMatchInlineSnapshot(`
   [
     "84,97,36,57,49,27",
     "1,1058810082215166",
     "true,true,false,false,true,true",
     "e,a,c,a",
     "d,a,e,f",
     "924142,673677,363135",
   ]
  `);
});

test('int includes both of its bounds', () => {
  const random = createRandom(SEED);
  expect(new Set(draws(100, () => random.int(1, 3)))).toEqual(new Set([1, 2, 3]));
});

test('a chance of none never comes, and a chance of all always does', () => {
  const random = createRandom(SEED);
  expect(draws(100, () => random.chance(0, 3))).not.toContain(true);
  expect(draws(100, () => random.chance(3, 3))).not.toContain(false);
});

test('a sample repeats nothing and leaves its source alone', () => {
  const items = Object.freeze([1, 2, 3]);
  expect(createRandom(SEED).sample(items, 6).sort()).toEqual(items);
});

test('neighbouring seeds give unrelated first draws', () => {
  const heads = draws(2_000, (_, seed) => createRandom(seed.toString(16)).chance(1, 2)).filter(Boolean);
  expect(Math.abs(heads.length - 1_000)).toBeLessThan(70);
});

test('fractions, empty ranges, bad seeds and unknown algorithms are refused', () => {
  expect(() => createRandom(SEED).int(0, 1.5)).toThrow('no whole number');
  expect(() => createRandom(SEED).pick([])).toThrow('no whole number');
  expect(() => createRandom('xyz')).toThrow('hexadecimal');
  expect(() => createRandom(SEED, 'dice/1')).toThrow('Unknown seed algorithm dice/1');
});
