import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import { print } from './report/print.js';
import { describeMachine, mergeResults, resultsFile } from './report/results.js';
import { note, Rig } from './rig/rig.js';
import { EXPERIMENTS, ROWS } from './rows/index.js';
import { SIZES } from './sizes.js';

const RUN_TIMEOUT_MS = 90 * 60_000;

const program = new Command('npm run bench --')
  .description('Measures Duelog against its baselines, on loopback and on servers of its own.')
  .addOption(new Option('--size <size>', 'how much to measure').choices(Object.keys(SIZES)).default('full'))
  .option('--only <rows>', `some of: ${ROWS.join(', ')}`, (rows) => rows.split(','))
  .option('--profile <folder>', 'keep the V8 CPU profiles of settled battles and of the rebuild there')
  .option('--write-docs', 'put the figures of a full run in the README and docs/performance.md')
  .parse();
const options = program.opts();
const { size, only = ROWS, profile } = options;
const unknown = only.filter((row) => !ROWS.includes(row));
if (unknown.length > 0) program.error(`No row is called ${unknown}. Choose from ${ROWS.join(', ')}.`);
if (options.writeDocs && size !== 'full') program.error('The docs hold the figures of --size full only.');

const rig = new Rig({ size: SIZES[size], profileFolder: profile && resolve(profile) });

let ending;
function giveUp(reason) {
  note(reason);
  ending ??= rig.end().finally(() => process.exit(1));
}
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => giveUp('Stopping…'));
process.on('uncaughtException', giveUp);
setTimeout(() => giveUp(`Not done after ${RUN_TIMEOUT_MS / 60_000} minutes.`), RUN_TIMEOUT_MS).unref();

await rig.start();
const machine = await describeMachine(rig);
const measured = {};
for (const { rows, measure } of EXPERIMENTS) {
  const wanted = rows.filter((row) => only.includes(row));
  if (wanted.length === 0) continue;
  note(`Measuring ${wanted.join(', ')} (at ${Math.round(process.uptime())} s)…`);
  const figures = await rig.scope(() => measure(rig, wanted));
  // Saved as it goes, so that a failure late in a long run loses little.
  mergeResults(size, machine, figures);
  Object.assign(measured, figures);
}
await rig.end();

print(Object.values(measured).flat(), { judged: size === 'full' });
if (options.writeDocs) await import('./report/write-docs.js');
note(
  `Every run did its work, in ${Math.round(process.uptime())} s. The figures are in ${resultsFile(size)}.`,
);
