import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { searchEvents } from './search-events.js';
import { coins, draftOf, ScratchDatabases } from './testing/index.js';

const databases = new ScratchDatabases();
let log;

beforeAll(async () => {
  log = await databases.openLog('accounts');
  for (const events of [
    [coins('ann', 1)],
    [coins('bob', 2)],
    [coins('bob', 3)],
    [coins('ann', 4), coins('bob', 5), coins('ann', 6)],
  ])
    await log.append(draftOf(events));
});
afterAll(() => databases.close());

async function search(options, maxCommits) {
  const all = { log: 'accounts', filter: { playerId: 'ann' }, from: [4, 0], after: 0, limit: 10 };
  const { found, cutOff } = await searchEvents(log.connection, { ...all, ...options }, maxCommits);
  return {
    cents: found.map(({ event }) => event.data.cents),
    next: cutOff?.next ?? found.at(-1)?.next,
    isCut: Boolean(cutOff),
  };
}

test('only the events of a commit that fit are found, the last first', async () => {
  expect(await search({})).toMatchObject({ cents: [6, 4, 1], isCut: false });
});

test('a search goes on from the middle of a commit', async () => {
  const { next } = await search({ limit: 1 });
  expect((await search({ from: next })).cents).toEqual([4, 1]);
});

test('a search gives up at its bound, and says where to go on', async () => {
  const first = await search({}, 3);
  expect(first).toEqual({ cents: [6, 4], next: [1, 0], isCut: true });
  expect(await search({ from: first.next }, 3)).toMatchObject({ cents: [1], isCut: false });
});

test('a search ends above a known position', async () => {
  expect(await search({ after: 1 }, 3)).toMatchObject({ cents: [6, 4], isCut: false });
});

test("a search from beyond the log's end goes on from that end", async () => {
  expect(await search({ from: [1_000, 0] }, 3)).toEqual({ cents: [], next: [4, 0], isCut: true });
});
