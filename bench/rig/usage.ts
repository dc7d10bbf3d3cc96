import pidusage from 'pidusage';
import type { Rig } from './rig.js';
import type { System } from './turns.js';

export type Pids = Record<string, number>;

/** The CPU time and resident memory of some processes, by name. */
export async function usageOf(pids: Pids) {
  const stats = await pidusage(Object.values(pids));
  pidusage.clear();
  return Object.entries(pids).map(([name, pid]) => ({
    name,
    cpuMs: stats[pid]!.ctime,
    residentBytes: stats[pid]!.memory,
  }));
}

/** Does some work, and adds to its result the CPU time that each process spent meanwhile. */
export async function withCpuMs<Result>(pids: Pids, work: () => Promise<Result>) {
  const before = await usageOf(pids);
  const result = await work();
  const spent = (await usageOf(pids)).map(
    ({ name, cpuMs }, index) => [name, cpuMs - before[index]!.cpuMs] as const,
  );
  return { ...result, cpuMs: Object.fromEntries(spent) };
}

/** Every process that a system needs. */
export function pidsOf(rig: Rig, { processes, kafka }: System & { kafka?: { pid?: number } }): Pids {
  const own = Object.entries(processes).map(([name, { pid }]) => [name, pid] as const);
  return { ...Object.fromEntries(own), mongod: rig.mongodb.pid, ...(kafka && { kafka: kafka.pid! }) };
}
