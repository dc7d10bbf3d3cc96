import type { Duelog, RecordedBatch } from '@duelog/client';
import { MAX_RESULTS_PER_BATCH } from '@duelog/contracts';
import { ProgressBar } from '../terminal/progress-bar.js';
import type { Entry } from './entries.js';

/** Each takes the gateway's five seconds, so together they give the boards about five minutes. */
const MAX_SETTLING_TRIES = 60;

/** For each entry, the id of the match that already has its externalId, or null. */
export async function findRecorded(duelog: Duelog, entries: Entry[]) {
  const { items, latestRatedAt } = await send(duelog, entries, true);
  return { matchIds: items.map(({ matchId }) => matchId), latestRatedAt };
}

/** Records the entries in order, and says whether the boards already show them all. */
export async function record(duelog: Duelog, entries: Entry[]): Promise<boolean> {
  let { pending } = await send(duelog, entries, false);
  // To send a recorded result again writes nothing, and waits for the views as the first request did.
  for (let tries = 0; pending && tries < MAX_SETTLING_TRIES; tries++)
    ({ pending } = await duelog.request('recordResults', { results: entries.slice(-1) }));
  return !pending;
}

/** One batch at a time, since ratings depend on the order. */
async function send(duelog: Duelog, entries: Entry[], dryRun: boolean) {
  const bar = new ProgressBar(dryRun ? 'Comparing' : 'Recording');
  const items: RecordedBatch['items'] = [];
  let latestRatedAt: string | undefined;
  let pending = false;
  try {
    for (let start = 0; start < entries.length; start += MAX_RESULTS_PER_BATCH) {
      bar.update(start, entries.length);
      const results = entries.slice(start, start + MAX_RESULTS_PER_BATCH);
      const reply = await duelog.request('recordResults', { results, dryRun });
      items.push(...reply.data.items);
      latestRatedAt = Object.values(reply.data.latestRatedAt)[0] ?? undefined;
      pending = reply.pending;
    }
  } finally {
    bar.clear();
  }
  return { items, latestRatedAt, pending };
}
