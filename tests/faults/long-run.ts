// npm run test:faults -- [--seed text] [--faults 200] [--commands 20000] [--layout single|replicated] [--minutes 60]
import { randomBytes } from 'node:crypto';
import { parseArgs } from 'node:util';
import { seeded } from '../support/workload/seeded.js';
import { temporaryFolder } from '../support/index.js';
import { drawSchedule } from './faults.js';
import { REPLICATED, SINGLE, startRig } from './rig.js';
import { type Recovery, runSchedule } from './run-schedule.js';

const LAYOUTS = { single: SINGLE, replicated: REPLICATED };
/** Fourteen servers leave a small machine less for the players than seven do. */
const TABLES = { single: 16, replicated: 6 };
const MAX_SERVICE_RECOVERY_MS = 15_000;

const text = (fallback?: string) => ({ type: 'string', ...(fallback && { default: fallback }) }) as const;
const { values: options } = parseArgs({
  options: {
    seed: text(randomBytes(4).toString('hex')),
    faults: text('200'),
    commands: text('20000'),
    layout: text(),
    minutes: text('60'),
  },
});
const layouts = Object.entries(LAYOUTS).filter(([name]) => name === (options.layout ?? name));
const counts = [options.faults, options.commands, options.minutes];
if (layouts.length === 0 || !counts.every((count) => /^\d+$/.test(count))) {
  console.error(
    '--layout is single or replicated, and --faults, --commands and --minutes are whole numbers.',
  );
  process.exit(2);
}

const seconds = (durationMs: number) => Number((durationMs / 1_000).toFixed(1));
const shareOf = (total: string) => Math.ceil(Number(total) / layouts.length);

function tabulate(recoveries: Recovery[]) {
  const kinds = [...new Set(recoveries.map(({ kind }) => kind))].map((kind) => {
    const sorted = recoveries
      .filter((each) => each.kind === kind)
      .map(({ durationMs }) => seconds(durationMs))
      .sort((a, b) => a - b);
    return [
      kind,
      { faults: sorted.length, 'median s': sorted[sorted.length >> 1], 'worst s': sorted.at(-1) },
    ];
  });
  console.table(Object.fromEntries(kinds));
}

for (const [name, layout] of layouts) {
  const { seed } = options;
  const schedule = drawSchedule(shareOf(options.faults), seeded(seed, name));
  const again = `npm run test:faults -- --seed ${seed} --layout ${name} --faults ${schedule.length} --commands ${shareOf(options.commands)}`;
  console.log(`\n${again}`);
  const endAtMs = Date.now() + (Number(options.minutes) * 60_000) / layouts.length;
  const starting = startRig(layout, temporaryFolder());
  // The servers are detached, so they would outlive an interruption, even one during their start.
  const interrupt = () => void starting.then(({ stop }) => stop()).finally(() => process.exit(130));
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  const rig = await starting;
  let count = 0;
  const onRecovered = ({ kind, target, durationMs }: Recovery, { tally }) =>
    console.log(
      `${++count}/${schedule.length} ${kind} (${target}): serving after ${seconds(durationMs)} s, ${tally.acknowledged} commands so far`,
    );
  try {
    const { recoveries, audit, ...tally } = await runSchedule(rig, {
      seed,
      schedule,
      tables: TABLES[name],
      minCommands: shareOf(options.commands),
      endAtMs,
      onRecovered,
    });
    tabulate(recoveries);
    console.log(`After ${recoveries.length} faults, nothing was lost or doubled, and the audit passed.`, {
      ...tally,
      commits: audit.heads,
    });
    const slow = recoveries.filter(
      ({ kind, durationMs }) => kind === 'kill a service' && durationMs > MAX_SERVICE_RECOVERY_MS,
    );
    if (slow.length > 0)
      throw new Error(
        `${slow.length} killed services took over ${seconds(MAX_SERVICE_RECOVERY_MS)} s to serve again.`,
      );
  } catch (error) {
    console.error(`FAILED. ${error.message}\nTo run this schedule again: ${again}`);
    process.exitCode = 1;
  } finally {
    await rig.stop();
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  }
}
