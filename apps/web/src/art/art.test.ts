import { BUILT_IN_CATALOGUE } from '@duelog/games/stefamon/built-in-catalogue';
import { expect, test } from '@jest/globals';
import { genomeOf } from './genome.js';
import { SABER_COLORS, saberColorOf } from './saber-color.js';

test('no two built-in creatures share their shape, element and features', () => {
  const looks = BUILT_IN_CATALOGUE.map(genomeOf).map(({ colors, size, girth, ...features }) =>
    JSON.stringify(features),
  );
  expect(new Set(looks).size).toBe(BUILT_IN_CATALOGUE.length);
});

test('a name suggests the build and the element', () => {
  expect(genomeOf({ ...BUILT_IN_CATALOGUE[0], name: 'Ember Snail' })).toMatchObject({
    build: 'snail',
    element: 'fire',
  });
});

test('any words give a saber a colour, and never reach a style themselves', () => {
  expect(saberColorOf('Azul profundo')).toBe(SABER_COLORS.blue);
  expect(saberColorOf('#22CC55')).toBe('#22cc55');
  expect(saberColorOf('url(/x)')).toMatch(/^hsl\(\d+ 95% 62%\)$/);
});
