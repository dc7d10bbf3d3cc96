import { retryForever } from '@duelog/async';
import { coins, draftOf, ScratchDatabases } from '@duelog/event-store/testing';
import { afterEach, beforeEach, expect, test } from '@jest/globals';

export const WAIT_MS = 90_000;
export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

export let databases;
export let log;
export let eventLog;
let publications;

export const append = (count, target = log) =>
  Promise.all(range(1, count).map((n) => target.append(draftOf([coins('ann', n)]))));

export function publish(target = log) {
  publications.push(eventLog.publish(target));
  return publications.at(-1);
}

/** Reads as a consumer does: after a break, it follows again from where it was. */
async function read(after, last) {
  const commits = [];
  const signal = AbortSignal.timeout(WAIT_MS);
  const follow = async () => {
    for await (const batch of eventLog.follow('accounts', commits.at(-1)?.position ?? after, signal)) {
      commits.push(...batch.commits);
      if (commits.at(-1)?.position >= last) return;
    }
  };
  await retryForever(signal, follow, () => undefined);
  return commits;
}
export const positions = async (after, last) => (await read(after, last)).map(({ position }) => position);

export function using(openEventLog) {
  beforeEach(async () => {
    databases = new ScratchDatabases();
    log = await databases.openLog('accounts');
    eventLog = openEventLog();
    publications = [];
  });
  afterEach(async () => {
    await Promise.all(publications.map((publication) => publication.close()));
    await eventLog.topic?.('accounts').delete();
    await eventLog.close();
    await databases.close();
  });
}

/** What every event log must do, whatever carries it. */
export function testEventLog(openEventLog) {
  using(openEventLog);

  test('delivers old commits and then new ones, once each and in order', async () => {
    await append(1_200);
    publish();
    const reading = positions(0, 1_230);
    for (let round = 0; round < 3; round++) await append(10);
    expect(await reading).toEqual(range(1, 1_230));
  });

  test('starts after any position', async () => {
    await append(20);
    publish();
    expect(await positions(17, 20)).toEqual([18, 19, 20]);
  });

  test('lets a reader arrive before the writer', async () => {
    const reading = positions(0, 2);
    publish();
    await append(2);
    expect(await reading).toEqual([1, 2]);
  });

  test('delivers a commit as it was appended', async () => {
    publish();
    const [{ keys, ...appended }] = await append(1);
    expect(await read(0, 1)).toMatchObject([appended]);
  });

  test("delivers another replica's commits", async () => {
    publish();
    await append(3, await databases.openLog('accounts'));
    expect(await positions(0, 3)).toEqual([1, 2, 3]);
  });

  test('gives the last position that it can deliver as its head', async () => {
    await publish().verified;
    expect(await eventLog.head('accounts')).toBe(0);
    await append(3);
    await positions(0, 3);
    expect(await eventLog.head('accounts')).toBe(3);
  });

  test('ends a reading when its signal aborts', async () => {
    await publish().verified;
    const stop = new AbortController();
    const batches = [];
    for await (const batch of eventLog.follow('accounts', 0, stop.signal)) {
      batches.push(batch.commits);
      stop.abort();
    }
    expect(batches).toEqual([[]]);
  });
}
