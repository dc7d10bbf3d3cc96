// npm run test:faults -- [--seed text] [--faults 500] [--commands 0] [--layout name] [--minutes 120]
import { randomBytes } from 'node:crypto';
import { parseArgs } from 'node:util';
import { seeded } from '../support/workload/seeded.js';
import { FAILOVER } from './failover.faults.js';
import { recoveriesByKind, type Recovery, requireQuickRecoveries, seconds } from './recoveries.js';
import { type LayoutName, LAYOUTS, type Rig, startRig } from './rig.js';
import { runSchedule } from './run-schedule.js';
import { drawSchedule, shareOf } from './schedules.js';

/** Enough for every fault to meet commands in flight, and little enough to leave a small machine to the recoveries. */
const PACE = { tables: 2, restMs: 500 };

const text = (fallback?: string) => ({ type: 'string', ...(fallback && { default: fallback }) }) as const;
const { values: options } = parseArgs({
  options: {
    seed: text(randomBytes(4).toString('hex')),
    faults: text('500'),
    commands: text('0'),
    layout: text(),
    minutes: text('120'),
  },
});
const layouts = (Object.keys(LAYOUTS) as LayoutName[]).filter((name) => name === (options.layout ?? name));
const counts = [options.faults, options.commands, options.minutes];
if (layouts.length === 0 || !counts.every((count) => /^\d+$/.test(count))) {
  console.error(
    `--layout is one of ${Object.keys(LAYOUTS).join(', ')}. --faults, --commands and --minutes are whole numbers.`,
  );
  process.exit(2);
}

const { seed } = options;
const startedAtMs = Date.now();
const survived: Recovery[] = [];
let latestRig: Promise<Rig>;
const elapsed = () => `${Math.round(seconds(Date.now() - startedAtMs))} s`;

async function runOn(rig: Rig, layout: LayoutName) {
  const allShares = layouts.reduce((sum, name) => sum + shareOf(name), 0);
  const partOf = (total: string) => Math.ceil((Number(total) * shareOf(layout)) / allShares);
  const schedule = drawSchedule(layout, partOf(options.faults), seeded(seed, layout));
  const minCommands = partOf(options.commands);
  const say = (line: string, ...more: unknown[]) => console.log(`${elapsed()}, ${layout}: ${line}`, ...more);
  say(`the cold start took ${seconds(rig.coldStartMs)} s`);
  let count = 0;
  const onRecovered = ({ kind, target, durationMs }: Recovery, { tally }) =>
    say(
      `${++count}/${schedule.length} ${kind} (${target}), serving after ${seconds(durationMs)} s, ${tally.acknowledged} commands so far`,
    );
  try {
    const endAtMs = startedAtMs + Number(options.minutes) * 60_000;
    const plan = { seed, schedule, ...PACE, minCommands, endAtMs, onRecovered };
    const { recoveries, audit, ...tally } = await runSchedule(rig, plan);
    survived.push(...recoveries);
    say(`after ${recoveries.length} faults, nothing was lost or doubled, and the audit passed`, {
      ...tally,
      commits: audit.heads,
    });
    console.table(recoveriesByKind(recoveries));
    requireQuickRecoveries(recoveries, rig.coldStartMs);
  } catch (error) {
    const again = `npm run test:faults -- --seed ${seed} --layout ${layout} --faults ${schedule.length} --commands ${minCommands}`;
    say(`FAILED. ${error.message}\nTo run this schedule again: ${again}`);
    process.exitCode = 1;
  } finally {
    await rig.stop();
  }
}

// The servers are detached, so they would outlive an interruption, even one during their start.
const interrupt = () => void latestRig.then((rig) => rig.stop()).finally(() => process.exit(130));
process.once('SIGINT', interrupt).once('SIGTERM', interrupt);

console.log(`Seed ${seed}`);
for (const layout of layouts) await runOn(await (latestRig = startRig(layout)), layout);
const failovers = survived.filter(({ kind }) => kind === FAILOVER).length;
console.log(
  `${process.exitCode ? 'FAILED' : 'Passed'} in ${elapsed()}. The data came through ${survived.length} faults, ${failovers} of them failovers at an acknowledgement.`,
);
