import { expect, test } from '@jest/globals';
import { Allowance } from './allowance.js';

function usedUp() {
  const allowance = new Allowance(2, 60_000, 'tries');
  return { allowance, refunds: [allowance.spend('ada', 0), allowance.spend('ada', 10_000)] };
}

test('one use too many is refused, with the time until the window closes', () => {
  expect(() => usedUp().allowance.spend('ada', 15_500)).toThrow('Too many tries. Try again in 45 s.');
});

test('each key has its own allowance', () => {
  expect(() => usedUp().allowance.spend('bob', 15_000)).not.toThrow();
});

test('refused uses do not put off the next window', () => {
  const { allowance } = usedUp();
  expect(() => allowance.spend('ada', 59_999)).toThrow();
  expect(() => allowance.spend('ada', 60_000)).not.toThrow();
});

test('a use that is handed back can be taken again, but not in a later window', () => {
  const { allowance, refunds } = usedUp();
  refunds[0]();
  expect(() => allowance.spend('ada', 20_000)).not.toThrow();
  allowance.spend('ada', 60_000);
  allowance.spend('ada', 60_000);
  refunds[1]();
  expect(() => allowance.spend('ada', 60_000)).toThrow();
});
