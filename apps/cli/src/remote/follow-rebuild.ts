import { setTimeout as delay } from 'node:timers/promises';
import { type Duelog, isProblem, type Rebuild } from '@duelog/client';
import { CommandError } from '../failure.js';
import { remark } from '../terminal/output.js';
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
  let shownError: string | undefined;
  try {
    for (;;) {
      const rebuild = await duelog.getRebuild({ id });
      const { service, status, processed, total, error } = rebuild;
      if (status === 'done') return rebuild;
      const advice = `See the log of the ${service} service.`;
      if (processed > furthest.processed) furthest = { processed, atMs: Date.now() };
      if (status === 'failed' || Date.now() - furthest.atMs > maxStandstillMs) {
        const fate = status === 'failed' ? 'failed' : 'has stopped moving';
        throw new CommandError(`Rebuild ${id} ${fate}${error ? `: ${error}` : ''}. ${advice}`);
      }
      if (error && error !== shownError) {
        bar.clear();
        remark(`Rebuild ${id} met an error, and is still running: ${error}. ${advice}`);
        shownError = error;
      }
      bar.update(processed, total);
      await delay(POLL_INTERVAL_MS);
    }
  } finally {
    bar.clear();
  }
}

/** Waits for the boards to show a change. A scorer may make one but not follow it, and then this says so and gives false. */
export async function awaitBoards(duelog: Pick<Duelog, 'getRebuild'>, rebuildId: string): Promise<boolean> {
  try {
    await followRebuild(duelog, rebuildId);
    return true;
  } catch (error) {
    if (!isProblem(error, 'forbidden')) throw error;
    remark('The boards may take a moment to show it.');
    return false;
  }
}
