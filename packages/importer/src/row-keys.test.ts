import { expect, test } from '@jest/globals';
import { RowKeys } from './row-keys.js';

const playedAt = '2024-03-31T00:00:00.000Z';
const idOf = (keys, result, players, at = playedAt) => keys.next({ playedAt: at, result }, players);

test('an id never changes, or the next import of an old file would record it all again', () => {
  expect(idOf(new RowKeys('chess'), 1, ['a', 'b'])).toBe(
    'import/brBoDT41cN7QJRXW7rZYIVsnd4z-OVFVD9IQYZldlW0/1',
  );
});

test('a match has the same id from either side, whatever rows come before it', () => {
  const keys = new RowKeys('chess');
  idOf(keys, 0, ['a', 'b']);
  expect(idOf(keys, 2, ['b', 'a'])).toBe(idOf(new RowKeys('chess'), 1, ['a', 'b']));
});

test('a repeat, and another game, date, player or result, each have an id of their own', () => {
  const keys = new RowKeys('chess');
  const ids = [
    idOf(keys, 1, ['a', 'b']),
    idOf(keys, 1, ['a', 'b']),
    idOf(new RowKeys('darts'), 1, ['a', 'b']),
    idOf(new RowKeys('chess'), 1, ['a', 'b'], '2024-04-01T00:00:00.000Z'),
    idOf(new RowKeys('chess'), 1, ['a', 'c']),
    idOf(new RowKeys('chess'), 2, ['a', 'b']),
  ];
  expect(new Set(ids).size).toBe(6);
});

test('a sheet saved without its times keeps its ids, rematches included', () => {
  const [timed, plain] = [new RowKeys('chess'), new RowKeys('chess')];
  for (const time of ['18:00', '19:30'])
    expect(idOf(timed, 1, ['a', 'b'], `2024-03-31T${time}:00.000Z`)).toBe(idOf(plain, 1, ['a', 'b']));
});
