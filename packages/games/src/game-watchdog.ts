// A thread of a plug-in's process, which ends that process if it runs away. Only from inside can it see the
// CPU and all of the memory, buffers included, and stop a loop whose service has been killed.
import { writeSync } from 'node:fs';
import { workerData } from 'node:worker_threads';
import { VERDICT_FD } from './plug-ins/protocol.js';

export interface Watched {
  /** Changes whenever the main thread is free. */
  pulse: Int32Array;
  timeMs: Int32Array;
  megabytes: number;
}

const LOOK_MS = 50;
/** Code that waits uses no CPU. It gets this much longer, since a busy machine makes all code wait. */
const WAITING_MS = 2_000;

const { pulse, timeMs, megabytes } = workerData as Watched;
const cpuMs = ({ user, system } = process.cpuUsage()) => (user + system) / 1_000;
// Looks are counted, not timed, so that a machine that was suspended blames nobody.
let last = { pulse: -1, cpuMs: 0, looks: 0 };

setInterval(() => {
  if (Atomics.load(pulse, 0) !== last.pulse)
    last = { pulse: Atomics.load(pulse, 0), cpuMs: cpuMs(), looks: 0 };
  const limitMs = Atomics.load(timeMs, 0);
  if (process.memoryUsage.rss() > megabytes * 2 ** 20) end(`it took over ${megabytes} MB of memory`);
  if (cpuMs() - last.cpuMs > limitMs || ++last.looks * LOOK_MS > limitMs + WAITING_MS)
    end(`it ran for over ${limitMs} ms`);
}, LOOK_MS);

function end(verdict: string): void {
  try {
    writeSync(VERDICT_FD, verdict);
  } finally {
    process.kill(process.pid, 'SIGKILL');
  }
}
