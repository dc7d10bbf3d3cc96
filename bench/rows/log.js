import assert from 'node:assert/strict';
import { CommitLog, COMMITS_COLLECTION, EventStore, timer } from '@duelog/event-store';
import { v7 as uuid } from 'uuid';
import { matchStream } from '../rig/product.js';
import { figure, interleave, timeMs } from '../rig/statistics.js';
import { resultBetween } from '../seeds/results.js';

const WRITERS = 256;

export const rows = ['log'];

/** One service's store with nothing around it: decide, validate, claim a key, append at `majority`. */
export async function measure(rig) {
  const { rounds, runSeconds } = rig.size;
  const connection = await rig.database(rig.newNamespace(), 'battles');
  const log = await CommitLog.open('battles', connection);
  const store = new EventStore(log, [matchStream]);
  const playerIds = [uuid(), uuid()];
  let commits = 0;

  async function writeUntil(endMs) {
    do {
      await store.execute(timer('bench'), () => resultBetween(playerIds));
      commits++;
    } while (performance.now() < endMs);
  }
  async function run() {
    const before = commits;
    const endMs = performance.now() + (runSeconds / 2) * 1_000;
    const tookMs = await timeMs(() => Promise.all(Array.from({ length: WRITERS }, () => writeUntil(endMs))));
    const stored = await connection.collection(COMMITS_COLLECTION).countDocuments();
    assert.deepEqual([stored, await log.refreshHead()], [commits, commits]);
    return ((commits - before) / tookMs) * 1_000;
  }
  await run();
  const { rates } = await interleave(rounds, { rates: run });
  return { log: [figure("Ceiling of one service's log", 'commits a second', rates)] };
}
