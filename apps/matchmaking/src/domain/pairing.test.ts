import { createRandom } from '@duelog/game-kit';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { canPair, pairTickets } from './pairing.js';

const NOW_MS = 1_000_000;
const ticket = (id, rating, waitedSeconds = 0) => ({ id, rating, sinceMs: NOW_MS - waitedSeconds * 1_000 });
const pairs = (...tickets) => pairTickets(tickets, NOW_MS).map((pair) => pair.map(({ id }) => id).join(''));
const gap = (a, b) => Math.abs(a.rating - b.rating);

test('the closest ratings are paired first, the older ticket as side 1', () => {
  expect(pairs(ticket('a', 1500), ticket('b', 1560), ticket('c', 1570, 1), ticket('d', 1600))).toEqual([
    'cb',
    'ad',
  ]);
});

test('the window is 100 points, plus 25 for each second that both have waited', () => {
  expect(pairs(ticket('a', 1500), ticket('b', 1601))).toEqual([]);
  expect(pairs(ticket('a', 1500, 4), ticket('b', 1700, 3))).toEqual([]);
  expect(pairs(ticket('a', 1500, 4), ticket('b', 1700, 4))).toEqual(['ab']);
});

test("after 60 seconds a ticket's window alone decides", () => {
  expect(pairs(ticket('a', 2800, 59), ticket('b', 1500))).toEqual([]);
  expect(pairs(ticket('a', 2800, 60), ticket('b', 1500))).toEqual(['ab']);
});

test('a newcomer between two patient tickets does not keep them apart', () => {
  expect(pairs(ticket('a', 1300, 30), ticket('b', 1500), ticket('c', 1700, 20))).toEqual(['ac']);
});

test('two players who are kept apart are paired with others, or with each other once their time is up', () => {
  const rivals = (untilMs) =>
    ['ab', 'ba'].map(([playerId, other]) => ({
      ...ticket(playerId, 1500, 60),
      playerId,
      avoids: [{ playerId: other, until: new Date(untilMs).toISOString() }],
    }));
  expect(pairs(...rivals(NOW_MS + 1))).toEqual([]);
  expect(pairs(...rivals(NOW_MS + 1), ticket('c', 1510), ticket('d', 1700))).toEqual(['bc', 'ad']);
  expect(pairs(...rivals(NOW_MS))).toEqual(['ab']);
});

test('each pair is the closest that was still possible, and no possible pair is left', () => {
  const waiting = fc.array(fc.tuple(fc.integer({ min: 800, max: 3_000 }), fc.integer({ min: 0, max: 70 })), {
    maxLength: 40,
  });
  const holds = (drawn) => {
    const left = new Set(drawn.map(([rating, waited], index) => ticket(String(index), rating, waited)));
    const possibleGaps = () =>
      [...left].flatMap((a) =>
        [...left].filter((b) => a !== b && canPair(a, b, NOW_MS)).map((b) => gap(a, b)),
      );
    for (const [a, b] of pairTickets([...left], NOW_MS)) {
      expect([canPair(a, b, NOW_MS), gap(a, b)]).toEqual([true, Math.min(...possibleGaps())]);
      expect([left.delete(a), left.delete(b)]).toEqual([true, true]);
    }
    expect(possibleGaps()).toEqual([]);
  };
  fc.assert(fc.property(waiting, holds), { seed: 4, numRuns: 200 });
});

test.each([2, 20, 400])(
  'in a day with %d arrivals an hour, nobody is paired twice or lapses beside another',
  (perHour) => {
    const random = createRandom(perHour.toString(16));
    const paired = [];
    const lapsedBesideAnother = [];
    let waiting = [];
    let arrivals = 0;
    for (let nowMs = 0; nowMs < 86_400_000; nowMs += 1_000) {
      if (random.chance(perHour, 3_600))
        waiting.push({
          id: String(++arrivals),
          rating: random.int(300, 1_500) + random.int(0, 1_500),
          sinceMs: nowMs,
        });
      const lapsing = waiting.filter(({ sinceMs }) => nowMs - sinceMs >= 300_000);
      lapsedBesideAnother.push(
        ...lapsing.filter((one) => waiting.some((other) => other !== one && nowMs - other.sinceMs >= 60_000)),
      );
      waiting = waiting.filter((one) => !lapsing.includes(one));
      if (waiting.length < 2) continue;
      const round = pairTickets(waiting, nowMs).flat();
      paired.push(...round.map(({ id }) => id));
      waiting = waiting.filter((one) => !round.includes(one));
    }
    expect(paired.length).toBeGreaterThan(0);
    expect(new Set(paired).size).toBe(paired.length);
    expect(lapsedBesideAnother).toEqual([]);
  },
);
