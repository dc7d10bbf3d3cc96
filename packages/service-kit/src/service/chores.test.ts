import { getEventListeners } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Watermark } from '@duelog/async';
import { TestClock } from '@duelog/event-store/testing';
import { expect, test } from '@jest/globals';
import { Chores, Rest } from './chores.js';

test('a chore rests until its due time, a change of the views, or a minute has passed', async () => {
  const [clock, runs] = [new TestClock(), new Watermark()];
  const consumer = { changes: new Watermark(), progress: { replaying: false } };
  const chores = new Chores(consumer, clock, console, { fresh: async () => undefined });
  let restMs = 30_000;
  chores.every('resting', 1_000, async (nowMs) => {
    runs.raise(runs.position + 1);
    return new Rest(nowMs + restMs);
  });
  async function runsAfter(skippedMs) {
    await new Promise(setImmediate);
    clock.skip(skippedMs);
    await new Promise(setImmediate);
    return runs.position;
  }

  chores.start();
  expect([await runsAfter(10_000), await runsAfter(20_000)]).toEqual([1, 2]);
  restMs = Infinity;
  expect(await runsAfter(1_000)).toBe(2);
  consumer.changes.raise(1);
  expect([await runsAfter(0), await runsAfter(40_000), await runsAfter(20_000)]).toEqual([3, 3, 4]);
  await chores.stop();
});

test('rests leave no listener behind, though garbage is collected during them', async () => {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const clock = new TestClock();
  const consumer = { changes: new Watermark(), progress: { replaying: false } };
  const chores = new Chores(consumer, clock, console, { fresh: async () => undefined });
  let stopping;
  for (const name of ['one', 'other']) {
    chores.every(name, 1_000, async (_nowMs, signal) => {
      stopping = signal;
      return new Rest();
    });
  }

  chores.start();
  for (const skippedMs of [1_000, 60_000, 1_000, 60_000, 1_000, 60_000]) {
    await new Promise(setImmediate);
    collectGarbage();
    clock.skip(skippedMs);
  }
  await new Promise(setImmediate);
  expect(getEventListeners(stopping, 'abort')).toHaveLength(2);
  await chores.stop();
});
