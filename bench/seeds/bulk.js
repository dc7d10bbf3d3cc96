import { CommitLog, COMMITS_COLLECTION } from '@duelog/event-store';
import { toDocument } from '../rig/product.js';

const ITEMS_PER_BATCH = 5_000;

/** Calls `write` with the numbers below `count`, a batch at a time. Each is made while the last is written. */
export async function inBatches(count, write) {
  let writing;
  for (let first = 0; first < count; first += ITEMS_PER_BATCH) {
    const numbers = Array.from({ length: Math.min(ITEMS_PER_BATCH, count - first) }, (_, at) => first + at);
    const previous = writing;
    writing = write(numbers);
    await previous;
  }
  await writing;
}

/** Adds commits to the log of a service that is not running. Gives the log's new head. */
export async function appendCommits(log, connection, count, draftOf) {
  const head = (await CommitLog.open(log, connection)).head.position;
  const commits = connection.collection(COMMITS_COLLECTION);
  await inBatches(count, async (numbers) => {
    const drafts = await Promise.all(numbers.map(draftOf));
    await commits.insertMany(drafts.map((draft, at) => toDocument(draft, head + numbers[at] + 1)));
  });
  return head + count;
}
