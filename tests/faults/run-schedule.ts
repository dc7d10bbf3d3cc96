import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { times } from '../support/api.js';
import { stayLoggedIn } from '../support/workload/account.steps.js';
import { oneBattle } from '../support/workload/match.steps.js';
import { seeded } from '../support/workload/seeded.js';
import { Workload } from '../support/workload/workload.js';
import type { Fault } from './fault.js';
import { lastStateOf } from './last-state.js';
import type { Recovery } from './recoveries.js';
import { requireCleanAudit, type Rig } from './rig.js';

const MAX_CALM_MS = 400;

export interface Plan {
  seed: string;
  schedule: Fault[];
  tables: number;
  /** How long a table rests after each step. */
  restMs?: number;
  /** Play goes on after the last fault, until this many commands have been acknowledged. */
  minCommands?: number;
  /** No fault begins after this time, and the run goes on to its checks. */
  endAtMs?: number;
  onRecovered?: (recovery: Recovery, workload: Workload) => void;
}

/** Strikes each fault while the workload plays. Throws, naming the seed, if any promise was broken. */
export async function runSchedule(rig: Rig, plan: Plan) {
  const workload = new Workload(rig.duelog, plan.seed);
  const recoveries: Recovery[] = [];
  try {
    await strikeUnderLoad(rig, plan, workload, recoveries);
    await workload.stop();
    await workload.verify();
    return { ...workload.tally, recoveries, audit: await requireCleanAudit(rig) };
  } catch (cause) {
    await workload.abandon();
    const { kind, target } = plan.schedule[recoveries.length] ?? { kind: 'the end', target: 'checks' };

    const where = `Seed ${plan.seed}, fault ${recoveries.length + 1} (${kind}: ${target})`;
    throw new Error(`${where}: ${cause.message}\n${await lastStateOf(rig)}`, { cause });
  }
}

async function strikeUnderLoad(rig: Rig, plan: Plan, workload: Workload, recoveries: Recovery[]) {
  const random = seeded(plan.seed, 'faults');
  const tables = await times(plan.tables, () => workload.addTable());
  const probe = await workload.addTable();
  const failure = once(workload.failed, 'abort').then(() => workload.failed.throwIfAborted());
  failure.catch(() => undefined);
  workload.start({ tables, restMs: plan.restMs });

  for (const { kind, target, strike } of plan.schedule) {
    if (Date.now() > (plan.endAtMs ?? Infinity)) return;
    await delay(random.int(0, MAX_CALM_MS));
    const undo = await strike({ rig, random, workload, probe });
    const returnedAtMs = performance.now();
    await undo();
    await Promise.race([oneBattle(probe).then(rig.duelog.ready), failure]);
    recoveries.push({ kind, target, durationMs: performance.now() - returnedAtMs });
    plan.onRecovered?.(recoveries.at(-1), workload);
    await stayLoggedIn(probe);
  }
  while (workload.tally.acknowledged < (plan.minCommands ?? 0))
    await Promise.race([oneBattle(probe).then(() => stayLoggedIn(probe)), failure]);
}
