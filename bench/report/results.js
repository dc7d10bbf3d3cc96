import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { dirname, join } from 'node:path';

import { ROOT } from '../rig/node-process.js';
import { ROWS } from '../rows/index.js';

export const resultsFile = (size) => join(ROOT, 'bench/results', `${size}.json`);

export async function describeMachine(rig) {
  const { db } = await rig.database(rig.newNamespace(), 'machine');
  return {
    cpu: cpus()[0].model,
    cores: availableParallelism(),
    memoryGb: Math.round(totalmem() / 2 ** 30),
    system: type(),
    node: process.versions.node,
    mongodb: (await db.admin().buildInfo()).version,
  };
}

/** Puts new rows among those of earlier runs at this size. A row's baseline is its own, so machines may differ. */
export function mergeResults(size, machine, measured) {
  const file = resultsFile(size);
  const earlier = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).rows : {};
  const measuredAt = new Date().toISOString();
  const rows = {};
  for (const row of ROWS)
    rows[row] = measured[row] ? { measuredAt, machine, figures: measured[row] } : earlier[row];
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify({ size, rows }, null, 2)}\n`);
}
