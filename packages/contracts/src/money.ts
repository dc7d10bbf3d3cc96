import { boundedText } from './api/fields.schema.js';

/** The most that a wallet holds, far enough below 2^53 that sums of cents stay exact. */
export const MAX_BALANCE_CENTS = 1e14;

const MAX_AMOUNT_LENGTH = 32;
const AMOUNT_ADVICE = 'Give an amount as a string with at most two decimals, such as "12.50"';

export const amountSchema = boundedText(MAX_AMOUNT_LENGTH, AMOUNT_ADVICE)
  .regex(/^-?\d{1,12}(\.\d{1,2})?$/, AMOUNT_ADVICE)
  .meta({ example: '58.17' });

export function formatCents(cents: number): string {
  const digits = String(Math.abs(cents)).padStart(3, '0');
  return `${cents < 0 ? '-' : ''}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

/** The cents of an amount that `amountSchema` accepts. */
export function parseCents(amount: string): number {
  const [whole = '', fraction = ''] = amount.split('.');
  return Number(whole + fraction.padEnd(2, '0'));
}
