import { type Duelog, isProblem } from '@duelog/client';
import { MAX_RESULTS_PER_BATCH } from '@duelog/contracts';
import { ProgressBar } from '../terminal/progress-bar.js';
import type { Entry } from './entries.js';

/** Each takes the gateway's five seconds, so together they give the boards about five minutes. */
const MAX_SETTLING_TRIES = 60;
/** A refusal names one entry, so each costs a request. */
export const MAX_BANNED_ENTRIES = 100;

/**
 * `matchIds` holds, at an entry's index, the id of the match that already has its externalId. `banned` holds the
 * indexes of new entries with a banned player. The search ends at `MAX_BANNED_ENTRIES` of those.
 */
export async function findRecorded(duelog: Duelog, entries: Entry[]) {
  const matchIds = new Map<number, string>();
  const banned = new Set<number>();
  let latestRatedAt: string | undefined;
  await inBatches('Comparing', [...entries.entries()], async (batch) => {
    while (batch.length > 0 && banned.size < MAX_BANNED_ENTRIES) {
      try {
        const results = batch.map(([, entry]) => entry);
        const { data } = await duelog.request('recordResults', { results, dryRun: true });
        for (const [place, [index]] of batch.entries()) {
          const matchId = data.items[place]?.matchId;
          if (matchId) matchIds.set(index, matchId);
        }
        latestRatedAt = Object.values(data.latestRatedAt)[0] ?? undefined;
        return;
      } catch (error) {
        const place = isProblem(error, 'player_banned')
          ? /^results\.(\d+):/.exec(error.detail)?.[1]
          : undefined;
        const [refused] = place ? batch.splice(Number(place), 1) : [];
        if (!refused) throw error;
        banned.add(refused[0]);
      }
    }
  });
  return { matchIds, banned, latestRatedAt };
}

/** Records the entries in order, and says whether the boards already show them all. */
export async function record(duelog: Duelog, entries: Entry[]): Promise<boolean> {
  let pending = false;
  await inBatches('Recording', entries, async (results) => {
    ({ pending } = await duelog.request('recordResults', { results }));
  });
  // To send a recorded result again writes nothing, and waits for the views as the first request did.
  for (let tries = 0; pending && tries < MAX_SETTLING_TRIES; tries++)
    ({ pending } = await duelog.request('recordResults', { results: entries.slice(-1) }));
  return !pending;
}

/** One batch at a time, since ratings depend on the order. */
async function inBatches<Item>(label: string, items: Item[], send: (batch: Item[]) => Promise<void>) {
  const bar = new ProgressBar(label);
  try {
    for (let start = 0; start < items.length; start += MAX_RESULTS_PER_BATCH) {
      bar.update(start, items.length);
      await send(items.slice(start, start + MAX_RESULTS_PER_BATCH));
    }
  } finally {
    bar.clear();
  }
}
