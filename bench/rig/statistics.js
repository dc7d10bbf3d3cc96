import assert from 'node:assert/strict';

export const sum = (values) => values.reduce((total, value) => total + value, 0);

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function spread(values) {
  return { median: median(values), min: Math.min(...values), max: Math.max(...values) };
}

export async function timeMs(work) {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

/** The median time of some work, done once at a time. */
export async function medianTimeMs(samples, work) {
  const timesMs = [];
  for (let sample = 0; sample < samples; sample++) timesMs.push(await timeMs(() => work(sample)));
  return median(timesMs);
}

/**
 * Runs each contender once in every round, in an order that turns round each time, so that a slow minute or
 * a growing database falls on all alike. Gives each contender's results, by round.
 */
export async function interleave(rounds, contenders) {
  const names = Object.keys(contenders);
  const results = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const name of round % 2 ? names.toReversed() : names) results[name].push(await contenders[name]());
  }
  return results;
}

/** One line of the report. With a baseline, the target is for the ratio, which is taken round by round. */
export function figure(measure, unit, values, { baseline, ...target } = {}) {
  assert.ok(values.length > 0 && values.every(Number.isFinite), `${measure} came out as [${values}].`);
  return {
    measure,
    unit,
    value: spread(values),
    ...(baseline && {
      baseline: { name: baseline.name, unit: baseline.unit ?? unit, value: spread(baseline.values) },
      ratio: spread(values.map((value, round) => value / baseline.values[round])),
    }),
    ...target,
  };
}

export function figureOfParts(measure, unit, parts) {
  return figure(measure, unit, [sum(Object.values(parts))], { parts });
}

export const count = (number) => number.toLocaleString('en');

export const MEGABYTE = 1_000_000;
