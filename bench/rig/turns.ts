import { setTimeout as delay } from 'node:timers/promises';
import { interleave } from './statistics.js';

/** For the timers that fell due during a pause. */
const WAKING_MS = 300;

export interface System {
  processes: Record<string, { pid: number }>;
}

/** Stops these systems for as long as some work takes, so that they take no CPU from it. */
export async function whilePaused<Value>(systems: System[], work: () => Promise<Value>): Promise<Value> {
  const pids = systems.flatMap(({ processes }) => Object.values(processes).map(({ pid }) => pid));
  for (const pid of pids) process.kill(pid, 'SIGSTOP');
  try {
    return await work();
  } finally {
    for (const pid of pids) process.kill(pid, 'SIGCONT');
    await delay(WAKING_MS);
  }
}

/** `interleave`, with every system paused but the one whose turn it is. A contender may need none. */
export function inTurns<Name extends string, Result>(
  rounds: number,
  contenders: Record<Name, { system?: System; run: () => Promise<Result> }>,
): Promise<Record<Name, Result[]>> {
  const all = Object.entries<(typeof contenders)[Name]>(contenders);
  const systems = new Set(all.flatMap(([, { system }]) => system ?? []));
  const turns = all.map(([name, { system, run }]) => {
    const others = [...systems].filter((other) => other !== system);
    return [name, () => whilePaused(others, run)];
  });
  return interleave(rounds, Object.fromEntries(turns) as Record<Name, () => Promise<Result>>);
}
