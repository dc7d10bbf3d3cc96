import assert from 'node:assert/strict';

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

export function spread(values: number[]) {
  return { median: median(values), min: Math.min(...values), max: Math.max(...values) };
}

export async function timeMs(work: () => unknown) {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

/** The median time of some work, done once at a time. */
export async function medianTimeMs(samples: number, work: (sample: number) => unknown) {
  const timesMs = [];
  for (let sample = 0; sample < samples; sample++) timesMs.push(await timeMs(() => work(sample)));
  return median(timesMs);
}

/**
 * Runs each contender once in every round, in an order that turns round each time, so that a slow minute or
 * a growing database falls on all alike. Gives each contender's results, by round.
 */
export async function interleave<Name extends string, Result>(
  rounds: number,
  contenders: Record<Name, () => Promise<Result>>,
) {
  const names = Object.keys(contenders) as Name[];
  const results = Object.fromEntries(names.map((name) => [name, [] as Result[]])) as Record<Name, Result[]>;
  for (let round = 0; round < rounds; round++) {
    for (const name of round % 2 ? names.toReversed() : names) results[name].push(await contenders[name]());
  }
  return results;
}

interface Details {
  baseline?: { name: string; unit?: string; values: number[] };
  parts?: Record<string, number>;
  atLeast?: number;
  atMost?: number;
}

/** One line of the report. With a baseline, the target is for the ratio, which is taken round by round. */
export function figure(
  measure: string,
  unit: string,
  values: number[],
  { baseline, ...target }: Details = {},
) {
  assert.ok(values.length > 0 && values.every(Number.isFinite), `${measure} came out as [${values.join()}].`);
  return {
    measure,
    unit,
    value: spread(values),
    ...(baseline && {
      baseline: { name: baseline.name, unit: baseline.unit ?? unit, value: spread(baseline.values) },
      ratio: spread(values.map((value, round) => value / baseline.values[round]!)),
    }),
    ...target,
  };
}

export function figureOfParts(measure: string, unit: string, parts: Record<string, number>) {
  return figure(measure, unit, [sum(Object.values(parts))], { parts });
}

export const count = (number: number) => number.toLocaleString('en');

export const MEGABYTE = 1_000_000;
