import { z } from 'zod';

/** The most that a wallet holds, far enough below 2^53 that sums of cents stay exact. */
export const MAX_BALANCE_CENTS = 1e14;

export const amountSchema = z
  .string()
  .regex(/^-?\d{1,12}(\.\d{1,2})?$/, 'Give an amount as a string with at most two decimals, such as "12.50"')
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
