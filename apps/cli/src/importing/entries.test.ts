import { expect, test } from '@jest/globals';
import { Entries } from './entries.js';

const playedAt = '2024-03-31T00:00:00.000Z';
const idOf = (entries, result, players, at = playedAt) =>
  entries.next({ playedAt: at, result }, players).externalId;

test('an id never changes, or the next import of an old file would record it all again', () => {
  expect(idOf(new Entries('chess'), 1, ['a', 'b'])).toBe(
    'import/brBoDT41cN7QJRXW7rZYIVsnd4z-OVFVD9IQYZldlW0/1',
  );
});

test('a match has the same id from either side, whatever rows come before it', () => {
  const entries = new Entries('chess');
  idOf(entries, 0, ['a', 'b']);
  expect(idOf(entries, 2, ['b', 'a'])).toBe(idOf(new Entries('chess'), 1, ['a', 'b']));
});

test('a repeat, and another game, date, player or result, each have an id of their own', () => {
  const entries = new Entries('chess');
  const ids = [
    idOf(entries, 1, ['a', 'b']),
    idOf(entries, 1, ['a', 'b']),
    idOf(new Entries('darts'), 1, ['a', 'b']),
    idOf(new Entries('chess'), 1, ['a', 'b'], '2024-04-01T00:00:00.000Z'),
    idOf(new Entries('chess'), 1, ['a', 'c']),
    idOf(new Entries('chess'), 2, ['a', 'b']),
  ];
  expect(new Set(ids).size).toBe(6);
});

test('a sheet saved without its times keeps its ids, rematches included', () => {
  const [timed, plain] = [new Entries('chess'), new Entries('chess')];
  for (const time of ['18:00', '19:30'])
    expect(idOf(timed, 1, ['a', 'b'], `2024-03-31T${time}:00.000Z`)).toBe(idOf(plain, 1, ['a', 'b']));
});
