// What the rows of settled battles share.
import type { Arena } from './arenas.js';
import { warmUp } from './load.js';
import { profile } from './profiles.js';
import type { Rig } from './rig.js';
import { figure, sum } from './statistics.js';

type Fight = Awaited<ReturnType<typeof warmedUp>>;

/** So many clients in an arena, as a contender for `inTurns`. Each run is checked. */
export async function warmedUp(rig: Rig, system: Arena, clients: number, seconds = rig.size.warmUpSeconds) {
  const fight = system.battlesBy(clients);
  await warmUp(seconds, (seconds) => fight(seconds, { checked: false }));
  return { system, run: (options?: { checked: boolean }) => fight(rig.size.runSeconds, options) };
}

export function profileOf(rig: Rig, name: string, { run, system }: Fight) {
  return profile(rig, name, system.processes, () => run({ checked: false }));
}

export const ratesOf = (runs: { perSecond: number }[]) => runs.map(({ perSecond }) => perSecond);

type Rates = Parameters<typeof ratesOf>[0];

export function rateAgainst(measure: string, runs: Rates, name: string, baseline: Rates, atLeast: number) {
  return figure(measure, 'a second', ratesOf(runs), {
    baseline: { name, values: ratesOf(baseline) },
    atLeast,
  });
}

export function cpuFigure(each: string, runs: { acknowledged: number; cpuMs: Record<string, number> }[]) {
  const done = sum(runs.map(({ acknowledged }) => acknowledged));
  const parts = Object.keys(runs[0]!.cpuMs).map(
    (part) => [part, sum(runs.map(({ cpuMs }) => cpuMs[part]!)) / done] as const,
  );
  const totals = runs.map(({ cpuMs, acknowledged }) => sum(Object.values(cpuMs)) / acknowledged);
  return figure(`CPU for each ${each}`, 'ms', totals, { parts: Object.fromEntries(parts) });
}
