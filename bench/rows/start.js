import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { freePort, LOOPBACK, waitUntil } from '@duelog/local-stack';
import { apiAt } from '../rig/api.js';
import { environmentWith, ROOT } from '../rig/node-process.js';
import { figure, figureOfParts, MEGABYTE, timeMs } from '../rig/statistics.js';
import { usageOf, withCpuMs } from '../rig/usage.js';

const READY_TIMEOUT_MS = 300_000;

export const rows = ['start'];

/** The real commands, each on a new data folder, with the servers that they provide for themselves. */
export async function measure(rig) {
  const figures = [];
  for (const [script, times] of Object.entries(rig.size.starts)) {
    const seconds = [];
    let idle;
    while (seconds.length < times) {
      await rig.scope(async () => {
        const { readyMs, pids } = await start(rig, script);
        seconds.push(readyMs / 1_000);
        idle ??= await idleUsage(pids, rig.size.idleSeconds);
      });
    }
    const command = script === 'start' ? '`npm start`' : `\`npm run ${script}\``;
    figures.push(
      figure(`From ${command} to ready`, 's', seconds),
      figureOfParts(`Idle memory, ${command}`, 'MB', idle.megabytes),
      figureOfParts(`Idle CPU, ${command}`, '% of a core', idle.percent),
    );
  }
  return { start: figures };
}

async function start(rig, script) {
  const settings = { PORT: await freePort(), DUELOG_DATA_DIR: join(rig.folder, rig.newNamespace()) };
  const api = apiAt(`http://${LOOPBACK}:${settings.PORT}`);
  const npm = spawn('npm', ['run', script], { cwd: ROOT, env: environmentWith(settings) });
  let output = '';
  for (const stream of [npm.stdout, npm.stderr]) stream.on('data', (text) => (output += text));
  // Duelog shares the pipes, so they close only when it has stopped its servers and ended.
  const closed = once(npm, 'close');
  rig.atEnd(() => {
    npm.kill();
    return closed;
  });

  const until = (check) =>
    waitUntil(`npm run ${script}`, READY_TIMEOUT_MS, async () => {
      if (npm.exitCode !== null) throw new Error(`npm run ${script} ended.\n${output}`);
      return check().catch(() => false);
    });
  const readyMs = await timeMs(() => until(() => api.get('/health/ready')));
  const { pids } = await until(async () =>
    JSON.parse(readFileSync(join(settings.DUELOG_DATA_DIR, 'run.json'))),
  );
  return { readyMs, pids };
}

async function idleUsage(pids, seconds) {
  // Compilers and collectors are still at work just after a start.
  await delay(seconds * 1_000);
  const { cpuMs } = await withCpuMs(pids, () => delay(seconds * 1_000));
  const usage = await usageOf(pids);
  const byName = (valueOf) => Object.fromEntries(usage.map((one) => [one.name, valueOf(one)]));
  return {
    megabytes: byName(({ residentBytes }) => residentBytes / MEGABYTE),
    percent: byName(({ name }) => cpuMs[name] / seconds / 10),
  };
}
