import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { freePort, LOOPBACK, waitUntil } from '@duelog/local-stack';
import { apiAt } from '../rig/api.js';
import { environmentWith, ROOT } from '../rig/node-process.js';
import type { Rig } from '../rig/rig.js';
import { release } from '../rig/rivals.js';
import { figure, figureOfParts, MEGABYTE, sum, timeMs } from '../rig/statistics.js';
import { type Pids, usageOf, withCpuMs } from '../rig/usage.js';

const READY_TIMEOUT_MS = 300_000;

export const rows = ['start'];

/** The real commands, each on a new data folder, with the servers that they provide for themselves. */
export async function measure(rig: Rig) {
  const figures = [];
  for (const [script, times] of Object.entries(rig.size.starts)) {
    const seconds: number[] = [];
    while (seconds.length < times) seconds.push((await rig.scope(() => start(rig, script))).readyMs / 1_000);
    const command = script === 'start' ? '`npm start`' : `\`npm run ${script}\``;
    const roots = script === 'start' ? [ROOT, await release()] : [ROOT];
    const [idle, old] = await rig.scope(() => idleUsage(rig, script, roots));
    const total = (parts: Record<string, number>) => [sum(Object.values(parts))];
    figures.push(
      figure(`From ${command} to ready`, 's', seconds),
      figureOfParts(`Idle memory, ${command}`, 'MB', idle!.megabytes),
      figureOfParts(`Idle CPU, ${command}`, '% of a core', idle!.percent),
    );
    if (!old) continue;
    const baseline = { name: 'the release', values: total(old.percent) };
    figures.push(
      figure('Idle CPU, one process and MongoDB', '% of a core', total(idle!.percent), {
        baseline,
        atMost: 0.25,
      }),
    );
  }
  return { start: figures };
}

async function start(rig: Rig, script: string, cwd = ROOT) {
  const settings = { PORT: String(await freePort()), DUELOG_DATA_DIR: join(rig.folder, rig.newNamespace()) };
  const api = apiAt(`http://${LOOPBACK}:${settings.PORT}`);
  const npm = spawn('npm', ['run', script], { cwd, env: environmentWith(settings) });
  let output = '';
  for (const stream of [npm.stdout, npm.stderr])
    stream.on('data', (text: Buffer) => (output += String(text)));
  // Duelog shares the pipes, so they close only when it has stopped its servers and ended.
  const closed = once(npm, 'close');
  rig.atEnd(() => {
    npm.kill();
    return closed;
  });

  const until = <Value>(check: () => Promise<Value>) =>
    waitUntil(`npm run ${script}`, READY_TIMEOUT_MS, async () => {
      if (npm.exitCode !== null) throw new Error(`npm run ${script} ended.\n${output}`);
      return check().catch(() => undefined);
    });
  const readyMs = await timeMs(() => until(() => api.get('/health/ready')));
  const { pids } = await until(
    async () =>
      JSON.parse(await readFile(join(settings.DUELOG_DATA_DIR, 'run.json'), 'utf8')) as { pids: Pids },
  );
  return { readyMs, pids };
}

/** Each checkout has a MongoDB of its own, and CPU time is counted by process, so they can idle side by side. */
async function idleUsage(rig: Rig, script: string, roots: string[]) {
  const { afterSeconds, seconds } = rig.size.idle;
  const stacks = [];
  for (const root of roots) stacks.push(await start(rig, script, root));
  await delay(afterSeconds * 1_000);
  const idling = stacks.map(async ({ pids }) => {
    const { cpuMs } = await withCpuMs(pids, () => delay(seconds * 1_000));
    const usage = await usageOf(pids);
    return {
      megabytes: Object.fromEntries(usage.map(({ name, residentBytes }) => [name, residentBytes / MEGABYTE])),
      percent: Object.fromEntries(usage.map(({ name }) => [name, cpuMs[name]! / seconds / 10])),
    };
  });
  return Promise.all(idling);
}
