import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { amountSchema, formatCents, MAX_BALANCE_CENTS, parseCents } from './money.js';

test.each([
  [0, '0.00'],
  [5, '0.05'],
  [-5, '-0.05'],
  [5817, '58.17'],
])('%d cents are %s', (cents, amount) => {
  expect(formatCents(cents)).toBe(amount);
});

test.each([
  ['12', 1200],
  ['12.5', 1250],
  ['-0.07', -7],
])('%s is %d cents', (amount, cents) => {
  expect(parseCents(amount)).toBe(cents);
});

test('no cent is lost between an amount and its text', () => {
  const cents = fc.integer({ min: 1 - MAX_BALANCE_CENTS, max: MAX_BALANCE_CENTS - 1 });
  fc.assert(
    fc.property(cents, (value) => parseCents(amountSchema.parse(formatCents(value))) === value),
    { seed: 1 },
  );
});

test.each(['1.234', '1e3', '1,00', '', 12])('%j is no amount', (amount) => {
  expect(amountSchema.safeParse(amount).success).toBe(false);
});
