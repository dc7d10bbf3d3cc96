import { setTimeout as delay } from 'node:timers/promises';
import type { Random } from '@duelog/game-kit';
import type { Table } from '../support/workload/table.js';
import type { Workload } from '../support/workload/workload.js';
import type { Rig } from './rig.js';

const MAX_DOWN_MS = 1_000;
const MAX_BRIEF_STALL_MS = 1_000;
/** Past the leases (3 s), the election timeout (2 s) and the gateway's deadline for a call (4 s). */
const MAX_STALL_MS = 4_500;

/** What a fault has to work with. */
export interface Scene {
  rig: Rig;
  random: Random;
  workload: Workload;
  /** A table that plays only when told to. */
  probe: Table;
}

export interface Fault {
  /** Faults of one kind share a line of the report. */
  kind: string;
  target: string;
  /** Does the harm, and gives the way to undo it. */
  strike(scene: Scene): Promise<() => unknown>;
}

export const whileDown = (random: Random) => delay(random.int(0, MAX_DOWN_MS));

/** Half of the stalls are brief. The others can outlast each timeout. */
export const whileStalled = (random: Random) =>
  delay(
    random.chance(1, 2) ? random.int(200, MAX_BRIEF_STALL_MS) : random.int(MAX_BRIEF_STALL_MS, MAX_STALL_MS),
  );
