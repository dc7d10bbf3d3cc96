import { setTimeout as delay } from 'node:timers/promises';
import type { Duelog, Rebuild } from '@duelog/client';
import { CommandError } from '../failure.js';
import { ProgressBar } from '../terminal/progress-bar.js';

const POLL_INTERVAL_MS = 200;
const MAX_STANDSTILL_MS = 600_000;

/** Shows a rebuild's progress until it is done. It gives up only on one that has stopped moving. */
export async function followRebuild(
  duelog: Pick<Duelog, 'getRebuild'>,
  id: string,
  maxStandstillMs = MAX_STANDSTILL_MS,
): Promise<Rebuild> {
  const bar = new ProgressBar('Rebuilding');
  let furthest = { processed: -1, atMs: Date.now() };
  try {
    for (;;) {
      const rebuild = await duelog.getRebuild({ id });
      const { status, processed, total, error } = rebuild;
      if (status === 'done') return rebuild;
      if (processed > furthest.processed) furthest = { processed, atMs: Date.now() };
      if (status === 'failed' || Date.now() - furthest.atMs > maxStandstillMs) {
        const fate = status === 'failed' ? 'failed' : 'has stopped moving';
        throw new CommandError(`Rebuild ${id} ${fate}${error ? `: ${error}` : ''}. See \`duelog status\`.`);
      }
      bar.update(processed, total);
      await delay(POLL_INTERVAL_MS);
    }
  } finally {
    bar.clear();
  }
}
