import { expect, test } from '@jest/globals';
import { seeded } from '../support/workload/seeded.js';
import { FAILOVER } from './failover.faults.js';
import { KILL_A_SERVICE } from './process.faults.js';
import { requireQuickRecoveries } from './recoveries.js';
import { drawSchedule, MIXES, shareOf, SHORT_SCHEDULE } from './schedules.js';

const kindsOf = (faults) => new Set(faults.map(({ kind }) => kind));
const everyKind = kindsOf(Object.values(MIXES).flatMap((mix) => mix.flatMap(([, ...faults]) => faults)));

test('the short schedule holds every kind of fault', () => {
  expect(kindsOf(SHORT_SCHEDULE)).toEqual(everyKind);
});

test.each(['1', '2', '3'])(
  'a long run holds every kind, and 100 failovers among 500 faults (seed %s)',
  (seed) => {
    const faults = Object.keys(MIXES).flatMap((layout) =>
      drawSchedule(layout, shareOf(layout), seeded(seed, layout)),
    );
    expect(faults).toHaveLength(500);
    expect(kindsOf(faults)).toEqual(everyKind);
    expect(faults.filter(({ kind }) => kind === FAILOVER).length).toBeGreaterThanOrEqual(100);
  },
);

test('a killed service may take twice the cold start to serve again, and always 15 seconds', () => {
  const judge = (durationMs, coldStartMs) => () =>
    requireQuickRecoveries([{ kind: KILL_A_SERVICE, target: 'battles', durationMs }], coldStartMs);

  expect(judge(39_000, 20_000)).not.toThrow();
  expect(judge(41_000, 20_000)).toThrow('took over 40 s');
  expect(judge(14_000, 3_000)).not.toThrow();
  expect(judge(16_000, 3_000)).toThrow('took over 15 s');
});
