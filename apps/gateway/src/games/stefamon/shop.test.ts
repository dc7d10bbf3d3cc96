import { expect, test } from '@jest/globals';
import { browse } from './shop.js';

const catalogue = [
  { id: '10', name: 'Zangão', life: 5, price: '9.50' },
  { id: '2', name: 'Águia', life: 7, price: '100.00' },
  { id: '1', name: 'Boto', life: 5, price: '20.00' },
];
const idsOf = (query) => browse(catalogue, query).map(({ id }) => id);

test.each([
  [undefined, ['10', '2', '1']],
  ['id', ['1', '2', '10']],
  ['name', ['2', '1', '10']],
  ['price', ['10', '1', '2']],
  ['-price', ['2', '1', '10']],
  ['-life', ['2', '10', '1']],
])('sorting by %s gives %j', (sort, ids) => {
  expect(idsOf({ sort })).toEqual(ids);
});

test('a search ignores case and accents, on both sides', () => {
  expect(idsOf({ search: 'AGU' })).toEqual(['2']);
  expect(idsOf({ search: 'bôto' })).toEqual(['1']);
  expect(idsOf({ search: '.*' })).toEqual([]);
});
