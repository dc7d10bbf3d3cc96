import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { Allowance } from './rate-limits.js';

let allowance;
let refunds;

function spendAt(timeMs, key = 'ada') {
  jest.advanceTimersByTime(timeMs - Date.now());
  return allowance.spend(key);
}

beforeEach(async () => {
  jest.useFakeTimers({ now: 0 });
  allowance = new Allowance(2, 60_000, 'tries');
  refunds = [await spendAt(0), await spendAt(10_000)];
});
afterEach(() => jest.useRealTimers());

test('one use too many is refused, with the time until the window closes', async () => {
  await expect(spendAt(15_500)).rejects.toThrow('Too many tries. Try again in 45 s.');
});

test('each key has its own allowance', async () => {
  await expect(spendAt(15_000, 'bob')).resolves.toBeDefined();
});

test('refused uses do not put off the next window', async () => {
  await expect(spendAt(59_999)).rejects.toThrow();
  await expect(spendAt(60_000)).resolves.toBeDefined();
});

test('a use that is handed back can be taken again, but not in a later window', async () => {
  await expect(spendAt(15_000)).rejects.toThrow();
  refunds[0]();
  await expect(spendAt(20_000)).resolves.toBeDefined();
  await spendAt(60_000);
  await spendAt(60_000);
  refunds[1]();
  await expect(spendAt(60_000)).rejects.toThrow();
});

test('beyond 50,000 keys, the one that was used longest ago is forgotten', async () => {
  jest.useRealTimers();
  allowance = new Allowance(1, 3_600_000, 'tries');
  for (let key = 0; key <= 50_000; key++) await allowance.spend(String(key));
  await expect(allowance.spend('1')).rejects.toThrow();
  await expect(allowance.spend('0')).resolves.toBeDefined();
});
