import { expect, test } from '@jest/globals';
import { afterEmptyPeriods, afterPeriod, isProvisional, STARTING_SKILL } from './glicko.js';

const skill = (rating, deviation) => ({ rating, deviation, volatility: 0.06 });

test("Glickman's example gives 1464.05, 151.52 and 0.059996", () => {
  const { rating, deviation, volatility } = afterPeriod(skill(1500, 200), [
    { opponent: skill(1400, 30), points: 1 },
    { opponent: skill(1550, 100), points: 0 },
    { opponent: skill(1700, 300), points: 0 },
  ]);
  expect([rating.toFixed(2), deviation.toFixed(2), volatility.toFixed(6)]).toEqual([
    '1464.05',
    '151.52',
    '0.059996',
  ]);
});

test('an upset raises the volatility', () => {
  expect(afterPeriod(skill(1200, 40), [{ opponent: skill(2400, 40), points: 1 }]).volatility).toBeGreaterThan(
    0.06,
  );
});

test('empty periods add up, and move only the deviation', () => {
  const idle = afterEmptyPeriods(skill(1800, 50), 2);
  expect(idle).toMatchObject({ rating: 1800, volatility: 0.06 });
  expect(idle.deviation).toBeCloseTo(52.1275, 3);
  expect(afterEmptyPeriods(afterEmptyPeriods(skill(1800, 50), 1), 1).deviation).toBeCloseTo(
    idle.deviation,
    9,
  );
});

test('the deviation never exceeds 350', () => {
  expect(afterEmptyPeriods(skill(1800, 50), 10_000).deviation).toBe(350);
  expect(afterPeriod(STARTING_SKILL, [{ opponent: skill(4000, 30), points: 0 }]).deviation).toBe(350);
});

test('ratings stay in range when the favourite loses every match, however volatile the players have become', () => {
  let [high, low] = [1, 2].map(() => ({ ...STARTING_SKILL, volatility: 3 }));
  let highest = 0;
  for (let match = 0; match < 5_000; match++) {
    [low, high] = [
      afterPeriod(high, [{ opponent: low, points: 0 }]),
      afterPeriod(low, [{ opponent: high, points: 1 }]),
    ];
    highest = Math.max(highest, high.rating);
  }
  expect(highest).toBeLessThan(2500);
});

test('a rating is provisional above a deviation of 110', () => {
  expect([110, 110.1].map((deviation) => isProvisional(skill(1500, deviation)))).toEqual([false, true]);
});
