import { retryForever } from '@duelog/async';
import { eventSchemas, nextVersion } from '@duelog/contracts';
import { EventStore, timer } from '@duelog/event-store';
import { coins, draftOf, ScratchDatabases } from '@duelog/event-store/testing';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { z } from 'zod';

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
async function read(after, last, wanted) {
  const commits = [];
  const signal = AbortSignal.timeout(WAIT_MS);
  const follow = async () => {
    for await (const batch of eventLog.follow(
      'accounts',
      commits.at(-1)?.position ?? after,
      signal,
      wanted,
    )) {
      commits.push(...batch.commits);
      if (commits.at(-1)?.position >= last) return;
    }
  };
  await retryForever(signal, follow, () => undefined);
  return commits;
}
export const positions = async (after, last) => (await read(after, last)).map(({ position }) => position);

/** Runs the work as a release in which WalletChanged has this schema. */
async function inRelease(schema, work) {
  const { WalletChanged } = eventSchemas.accounts;
  eventSchemas.accounts.WalletChanged = schema(WalletChanged);
  return work().finally(() => (eventSchemas.accounts.WalletChanged = WalletChanged));
}

/** Version 2 names the currency, in an `amount` that replaces `cents`. */
const withCurrency = (first) =>
  nextVersion(
    first,
    first.omit({ cents: true }).extend({ amount: z.object({ cents: z.int(), currency: z.string() }) }),
    ({ cents, ...rest }) => ({ ...rest, amount: { cents, currency: 'coins' } }),
  );
const gems = (cents) => ({
  playerId: 'ann',
  amount: { cents, currency: 'gems' },
  balanceCents: 0,
  reason: 'reward',
});

const commit = (...events) => new EventStore(log, []).execute(timer('test'), () => events);
const eventsUpTo = async (last, wanted) => (await read(0, last, wanted)).flatMap(({ events }) => events);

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

  test('delivers each event in its latest version, whichever it was stored in', async () => {
    await log.append(draftOf([coins('ann', 1)]));
    await commit(coins('ann', 2));
    const events = await inRelease(withCurrency, async () => {
      await commit({ type: 'WalletChanged', data: gems(3) });
      // Another replica has nothing in memory.
      publish(await databases.openLog('accounts'));
      return eventsUpTo(3);
    });
    expect(events.map(({ data }) => data.amount)).toEqual([
      { cents: 1, currency: 'coins' },
      { cents: 2, currency: 'coins' },
      gems(3).amount,
    ]);
    const stored = await log.connection.collection('commits').find().toArray();
    expect(stored.map(({ events }) => events[0].version)).toEqual([undefined, 1, 2]);
  });

  test('takes a reader past a later version of an event that it does not want', async () => {
    const unbanned = { type: 'PlayerUnbanned', data: { playerId: 'ann' } };
    await inRelease(withCurrency, () => commit({ type: 'WalletChanged', data: gems(3) }, unbanned));
    publish();
    expect(await eventsUpTo(1, ['PlayerUnbanned'])).toEqual([unbanned]);
    const readAll = async () => {
      for await (const { commits } of eventLog.follow('accounts', 0, AbortSignal.timeout(WAIT_MS)))
        if (commits.length > 0) return;
    };
    await expect(readAll()).rejects.toThrow('WalletChanged at accounts/1 comes from a newer Duelog');
  });

  test('delivers a value that a later release has added to an enum', async () => {
    const windfall = { type: 'WalletChanged', data: { ...coins('ann', 1).data, reason: 'lottery' } };
    const withLottery = (first) =>
      first.extend({ reason: z.enum([...first.shape.reason.options, 'lottery']) });
    await inRelease(withLottery, () => commit(windfall));
    publish();
    expect(await eventsUpTo(1)).toEqual([windfall]);
    await expect(commit(windfall)).rejects.toThrow('malformed WalletChanged');
  });
}
