// What the rows of settled battles share.
import { warmUp } from './load.js';
import { profile } from './profiles.js';
import { figure, sum } from './statistics.js';

/** So many clients in an arena. `run(seconds)` lets them fight, and checks the outcome. */
export async function warmedUp(rig, arena, clients) {
  const run = arena.battlesBy(clients);
  await warmUp(rig.size.warmUpSeconds, (seconds) => run(seconds, { checked: false }));
  return { run, processes: arena.processes };
}

export function profileOf(rig, name, { run, processes }) {
  return profile(rig, name, processes, () => run(rig.size.runSeconds, { checked: false }));
}

export const ratesOf = (runs) => runs.map(({ perSecond }) => perSecond);

export function againstCrud(measure, runs, crudRuns, atLeast) {
  const baseline = { name: 'CRUD', values: ratesOf(crudRuns) };
  return figure(measure, 'a second', ratesOf(runs), { baseline, atLeast });
}

export function cpuFigure(name, runs) {
  const matches = sum(runs.map(({ acknowledged }) => acknowledged));
  const parts = Object.keys(runs[0].cpuMs).map((part) => [
    part,
    sum(runs.map(({ cpuMs }) => cpuMs[part])) / matches,
  ]);
  const totals = runs.map(({ cpuMs, acknowledged }) => sum(Object.values(cpuMs)) / acknowledged);
  return figure(`CPU for each match, ${name}`, 'ms', totals, { parts: Object.fromEntries(parts) });
}
