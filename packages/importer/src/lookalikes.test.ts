import { expect, test } from '@jest/globals';
import { findLookalikes } from './lookalikes.js';

const strangers = () => false;

test.each([
  'Jon Smith',
  'J. Smith',
  'Smith, John',
  'Smith J.',
  'John S.',
  'Jhon Smith',
  'Jóhn Smith',
  'JohnSmith',
  'John A. Smith',
  'Johnny Smith',
])('%s is close to John Smith', (name) => {
  expect(findLookalikes([name], ['Eva Lind', 'John Smith'], strangers)).toEqual([
    { name, similar: 'John Smith' },
  ]);
});

test.each([
  ['Jane Smith', 'John Smith'],
  ['Ann', 'Ana'],
  ['Player 12', 'Player 13'],
  ['Tomas K.', 'Tomas B.'],
  ['North Korea', 'South Korea'],
])('%s is not close to %s', (name, known) => expect(findLookalikes([name], [known], strangers)).toEqual([]));

test('of two new names the later is named, unless they have played each other', () => {
  const names = ['John Smith', 'Jon Smith'];
  expect(findLookalikes(names, [], strangers)).toEqual([{ name: 'Jon Smith', similar: 'John Smith' }]);
  expect(findLookalikes(names, [], () => true)).toEqual([]);
});

test.each([
  ['Ana (2k)', 'Ana (3k)'],
  ['Lee Sedol 9p', 'Lee Sedol'],
  ['Bo Lindt (1850)', 'Bo Lindt (1790)'],
])('%s may be %s with another grade', (name, similar) =>
  expect(findLookalikes([name], [similar], () => false)).toEqual([{ name, similar }]),
);
