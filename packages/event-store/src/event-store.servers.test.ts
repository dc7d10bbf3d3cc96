import { randomUUID } from 'node:crypto';
import { eventSchemas, nextVersion, refuse } from '@duelog/contracts';
import { waitUntil } from '@duelog/local-stack';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { confirming, EventStore, reactionTo } from './event-store.js';
import { COMMITS_PER_SNAPSHOT } from './stream-loader.js';
import { coins, draftOf, readsDuring, ScratchDatabases } from './testing/index.js';

let databases;
let evolved;
beforeEach(() => {
  databases = new ScratchDatabases();
  evolved = 0;
});
afterEach(() => databases.close());

const wallet = {
  name: 'wallet',
  shape: 1,
  idsOf: ({ data }) => [data.playerId],
  initial: () => 0,
  evolve: (balance, { data }) => (evolved++, balance + data.cents),
};
const openStore = async (stream = wallet) => new EventStore(await databases.openLog('accounts'), [stream]);
const origin = (fields = {}) => ({ actor: 'admin', cause: 'test', correlationId: 'test', ...fields });
const request = (key, fingerprint = 'same') => ({ request: { key, fingerprint } });

const move = (store, cents, fields) =>
  store.execute(origin(fields), async ({ load }) => {
    const balance = (await load(wallet, 'ann')) + cents;
    if (balance < 0) return refuse('insufficient_funds', 'Too little.');
    return cents === 0 ? [] : [coins('ann', cents, balance)];
  });
const balanceIn = async (store, upTo) => (await store.load(wallet, 'ann', upTo)).state;

test('commands that race on two replicas each see the one before', async () => {
  const stores = [await openStore(), await openStore()];
  await move(stores[0], 60);
  const outcomes = await Promise.all(Array.from({ length: 20 }, (_, index) => move(stores[index % 2], -25)));

  expect(outcomes.filter(({ refused }) => !refused)).toHaveLength(2);
  expect(await balanceIn(stores[1])).toBe(10);
});

describe('a remembered state that has gone stale', () => {
  let stale;
  let other;
  beforeEach(async () => {
    [stale, other] = [await openStore(), await openStore()];
    await move(stale, 10);
    await move(other, 90);
  });

  test('refuses nothing', async () => {
    expect((await move(stale, -50)).events).toEqual([coins('ann', -50, 50)]);
  });

  test('is not built on', async () => {
    expect((await move(stale, 1)).events).toEqual([coins('ann', 1, 101)]);
  });

  test('is not given for a position that lies beyond it', async () => {
    await stale.execute(origin(), () => [coins('bob', 1)]);
    expect((await stale.loadAsOf(wallet, 'ann', 'head')).state).toBe(100);
  });

  test('does not inform a decision about another stream', async () => {
    const { events } = await stale.execute(origin(), async ({ load }) => [
      coins('bob', await load(wallet, 'ann')),
    ]);
    expect(events).toEqual([coins('bob', 100)]);
  });
});

test('an origin is told of new events, and not of those that a repeat finds', async () => {
  const store = await openStore();
  const once = { ...origin(), once: randomUUID(), onAppended: jest.fn() };
  for (let tries = 0; tries < 2; tries++) await store.execute(once, () => [coins('ann', 1)]);
  expect(once.onAppended).toHaveBeenCalledTimes(1);
});

test('a load as of a position asks MongoDB only once after another replica has written', async () => {
  const [store, other] = [await openStore(), await openStore()];
  const holdersOf = jest.spyOn(store.log, 'holdersOf');
  async function queriesAfterCommitBy(writer) {
    await writer.execute(origin(), () => [coins(randomUUID(), 1)]);
    const head = await store.log.refreshHead();
    holdersOf.mockClear();
    expect((await store.loadAsOf(wallet, 'ann', head)).state).toBe(10);
    return holdersOf.mock.calls.length;
  }
  await move(store, 10);
  const counts = [];
  for (const writer of [store, other, store]) counts.push(await queriesAfterCommitBy(writer));
  expect(counts).toEqual([0, 1, 0]);
});

test('a stream supposed new is loaded after all if it is not', async () => {
  await move(await openStore(), 5);
  const { events } = await (
    await openStore()
  ).execute(origin(), async ({ load }) => [
    coins('ann', 1, (await load(wallet, 'ann', { probablyNew: true })) + 1),
  ]);
  expect(events).toEqual([coins('ann', 1, 6)]);
});

describe('a request key', () => {
  test('makes racing retries act once, and gives them all the first outcome', async () => {
    const stores = [await openStore(), await openStore()];
    const outcomes = await Promise.all([0, 1, 0, 1].map((index) => move(stores[index], 5, request('k'))));
    expect(outcomes.map(({ position }) => position)).toEqual([1, 1, 1, 1]);
    expect(outcomes.filter(({ repeated }) => !repeated)).toHaveLength(1);
  });

  test('answers a retry that would now be refused', async () => {
    const store = await openStore();
    await move(store, 5);
    await move(store, -5, request('k'));
    expect(await move(store, -5, request('k'))).toMatchObject({ position: 2, repeated: true });
  });

  test('is refused with another request', async () => {
    const store = await openStore();
    await move(store, 5, request('k'));
    expect(await move(store, 6, request('k', 'other'))).toMatchObject({ refused: 'idempotency_key_reused' });
  });

  test('belongs to its caller', async () => {
    const store = await openStore();
    await move(store, 5, request('k'));
    await move(store, 5, { ...request('k'), actor: 'referee' });
    expect(await balanceIn(store)).toBe(10);
  });

  test('remembers a request that changed nothing, but not a refusal', async () => {
    const store = await openStore();
    await move(store, 0, request('nothing'));
    await move(store, -5, request('refused'));
    await move(store, 20);
    await move(store, -1, request('nothing'));
    await move(store, -5, request('refused'));
    expect(await balanceIn(store)).toBe(15);
  });
});

test('a once key pays a redelivery nothing', async () => {
  const store = await openStore();
  await move(store, 25, { once: 'reward/m/ann' });
  await move(await openStore(), 25, { once: 'reward/m/ann' });
  expect(await balanceIn(store)).toBe(25);
});

test('a malformed event is never stored', async () => {
  const store = await openStore();
  await expect(store.execute(origin(), () => [coins('ann', 0.5)])).rejects.toThrow(/malformed WalletChanged/);
  expect(await store.log.refreshHead()).toBe(0);
});

describe('a long stream', () => {
  const length = 3 * COMMITS_PER_SNAPSHOT + 5;
  beforeEach(async () => {
    const store = await openStore();
    for (let count = 0; count < length; count++) await move(store, 1);
    const snapshots = store.log.connection.collection('snapshots');
    await waitUntil('the snapshot', 30_000, () => snapshots.findOne({ version: length - 5 }));
    evolved = 0;
  });

  test('loads from its snapshot', async () => {
    expect(await balanceIn(await openStore())).toBe(length);
    expect(evolved).toBe(5);
  });

  test('ignores a snapshot of another shape', async () => {
    const doubling = { ...wallet, shape: 2, evolve: (balance, { data }) => balance + 2 * data.cents };
    expect(await balanceIn(await openStore(doubling))).toBe(2 * length);
  });

  test('can be read as it was', async () => {
    const store = await openStore();
    expect([await balanceIn(store), await balanceIn(store, 40), await balanceIn(store)]).toEqual([
      length,
      40,
      length,
    ]);
  });
});

describe('a stream of 2,000 commits, with only the one snapshot that release 0.1.0 kept', () => {
  const length = 2_000;
  const SHORT_READS = 3 * COMMITS_PER_SNAPSHOT;
  let store;
  let snapshots;
  const readsOf = (work) => readsDuring(store.log.connection.db, work);
  const readsAt = async (upTo) => {
    const fresh = await openStore();
    return readsOf(async () => expect(await balanceIn(fresh, upTo)).toBe(upTo ?? length));
  };

  beforeEach(async () => {
    store = await openStore();
    await move(store, 1);
    const log = await databases.openLog('accounts');
    const draftAt = (version) => draftOf([coins('ann', 1)], { keys: [`wallet/ann/${version}`] });
    await Promise.all(Array.from({ length: length - 1 }, (_, index) => log.append(draftAt(index + 2))));
    snapshots = log.connection.collection('snapshots');
    await snapshots.insertOne({ _id: 'wallet.1/ann', version: 1_984, position: 1_984, state: '1984' });
  });

  test('is read through once, and then costs little at any position', async () => {
    expect(await balanceIn(store, 1_970)).toBe(1_970);
    for (const upTo of [1, 31, 32, 33, 1_000, 1_969, 1_984, 1_990, undefined])
      expect(await readsAt(upTo)).toBeLessThan(SHORT_READS);
  });

  test('is read through once for a whole page of positions', async () => {
    const page = Array.from({ length: 200 }, (_, index) => 1_700 + index);
    const loadPage = async () =>
      expect(await Promise.all(page.map((upTo) => balanceIn(store, upTo)))).toEqual(page);
    await loadPage();
    expect(evolved).toBeLessThan(length + page.length * SHORT_READS);
    expect(await readsOf(loadPage)).toBeLessThan(3 * page.length);
  });

  test('costs little at a position that it has since grown past', async () => {
    for (let count = 0; count < 3 * COMMITS_PER_SNAPSHOT; count++) await move(store, 1);
    await waitUntil('the snapshot', 30_000, () => snapshots.findOne({ version: 2_080 }));
    expect(await readsAt(2_020)).toBeLessThan(SHORT_READS);
  });

  test('costs little in a replica that last saw its beginning', async () => {
    expect(await readsOf(() => balanceIn(store))).toBeLessThan(SHORT_READS);
  });

  test('gets its snapshots back after a restore', async () => {
    await snapshots.drop();
    expect(await balanceIn(store)).toBe(length);
    for (const upTo of [1_000, undefined]) expect(await readsAt(upTo)).toBeLessThan(SHORT_READS);
  });
});

describe('effects', () => {
  const effectsOf = async (store, fields, decide) => {
    const effects = new Set();
    await store.execute(origin({ ...fields, effects }), decide);
    return [...effects];
  };

  test('are the events that a command committed or confirmed, and a retry has them too', async () => {
    const store = await openStore();
    const pay = async ({ load }) => (await load(wallet, 'ann'), [coins('ann', 1)]);
    expect(await effectsOf(store, request('a'), pay)).toEqual(['WalletChanged']);
    expect(await effectsOf(store, request('a'), () => refuse('forbidden', 'Too late'))).toEqual([
      'WalletChanged',
    ]);
    expect(await effectsOf(store, {}, () => confirming('PlayerBanned', []))).toEqual(['PlayerBanned']);
    expect(await effectsOf(store, {}, () => [])).toEqual([]);
  });

  test('that the manifest does not foresee fail their reaction, and nothing is written', async () => {
    const store = await openStore();
    const react = (type) =>
      store.execute(reactionTo({ type, source: 'battles', position: 1, correlationId: 'test' }), () => [
        coins('ann', 1),
      ]);
    await expect(react('MatchOpened')).rejects.toThrow(
      'The manifest does not say that MatchOpened causes WalletChanged in accounts.',
    );
    expect(await react('MatchEnded')).toMatchObject({ position: 1 });
  });
});

test('a stream is folded from the latest version of its events', async () => {
  await (await openStore()).execute(origin(), () => [coins('ann', 2)]);
  const first = eventSchemas.accounts.WalletChanged;
  eventSchemas.accounts.WalletChanged = nextVersion(first, first, (data) => ({
    ...data,
    cents: data.cents * 100,
  }));
  const { state } = await (
    await openStore()
  )
    .load(wallet, 'ann')
    .finally(() => (eventSchemas.accounts.WalletChanged = first));
  expect(state).toBe(200);
});
