import { expect, test } from '@jest/globals';
import { firstStepsOf } from './steps.js';

const event = (log, position, type, cause) => ({
  log,
  position,
  type,
  cause,
  at: '2026-01-01T00:00:00.000Z',
});
const outline = ({ commit, types, next }) => [commit, types.join('+'), ...next.map(outline)];

test('each commit hangs from its cause, even if a clock put it first', () => {
  const newestFirst = [
    event('bank', 4, 'Paid', 'arena/9'),
    event('lobby', 2, 'Released', 'arena/9'),
    event('lobby', 1, 'Started', 'lobby.start'),
    event('arena', 9, 'Ended', 'lobby/1'),
    event('arena', 9, 'Opened', 'lobby/1'),
  ];
  expect(firstStepsOf(newestFirst).map(outline)).toEqual([
    ['lobby/1', 'Started', ['arena/9', 'Opened+Ended', ['lobby/2', 'Released'], ['bank/4', 'Paid']]],
  ]);
});

test('a commit whose cause is not among the events begins a way of its own', () => {
  const steps = firstStepsOf([event('bank', 4, 'Paid', 'arena/9'), event('bank', 3, 'Paid', 'bank.pay')]);
  expect(steps.map(({ cause }) => cause)).toEqual(['bank.pay', 'arena/9']);
});
