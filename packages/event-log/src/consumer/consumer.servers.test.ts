import { coins, draftOf, ScratchDatabases } from '@duelog/event-store/testing';
import { waitUntil } from '@duelog/local-stack';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { followStore } from '../in-process.event-log.js';
import { despiteAbandonedTransactions } from './abandoned-transactions.js';
import { takesBulkWrites } from './bulk-swap.js';
import { Checkpoints } from './checkpoints.js';
import { Consumer } from './consumer.js';
import { defineView, Views } from './views.js';

const WAIT_MS = 60_000;
const totalsView = defineView('totals');

let databases;
let log;
let consumers;
let reacted;
let poison;
let reads;

beforeEach(async () => {
  databases = new ScratchDatabases();
  log = await databases.openLog('accounts');
  [consumers, reacted, poison, reads] = [[], [], undefined, 0];
});
afterEach(async () => {
  await Promise.all(consumers.map((consumer) => consumer.close()));
  await databases.close();
});

/** It adds with $inc, so any commit applied twice shows. */
async function incrementing(events, batch) {
  for (const { data } of events) {
    if (data.cents === poison) throw new Error('A bad coin');
    batch.write(totalsView, {
      updateOne: { filter: { _id: 'all' }, update: { $inc: { cents: data.cents } }, upsert: true },
    });
  }
}

const newTally = () => ({});

/** It reads the total only when it does not remember it, so any stale memory shows. */
async function remembering(events, batch) {
  const tally = batch.cached(newTally);
  if (tally.cents === undefined) {
    reads++;
    tally.cents = (await batch.read(totalsView).findOne({ _id: 'all' }))?.cents ?? 0;
  }
  for (const { data } of events) {
    tally.cents += data.cents;
    if (data.cents === poison) throw new Error('A bad coin');
  }
  batch.set(totalsView, 'all', { cents: tally.cents }, { upsert: true });
}

async function startConsumer({ viewsVersion = 1, source = log, project = incrementing, probe } = {}) {
  const connection = await databases.connect('reader');
  const views = new Views(connection, [totalsView]);
  const consumer = new Consumer({
    follow: (_source, after, signal) => followStore(source, after, signal),
    checkpoints: new Checkpoints(connection, 'live', probe),
    views,
    viewsVersion,
    logger: { debug() {}, warn() {} },
  });
  const subscription = { source: 'accounts', types: ['WalletChanged'] };
  const react = async ({ position }) => void reacted.push(position);
  await consumer.start({
    reactions: [{ ...subscription, keysOf: () => ['all'], react }],
    views: [{ ...subscription, project }],
  });
  consumers.push(consumer);
  const total = async () => (await views.collection(totalsView).findOne({ _id: 'all' }))?.cents ?? 0;
  const totalAtHead = async () =>
    (await consumer.progress.reached('accounts', log.head.position, WAIT_MS)) && total();
  return { consumer, connection, total, totalAtHead };
}

const pay = (...amounts) => Promise.all(amounts.map((cents) => log.append(draftOf([coins('ann', cents)]))));

test('a position is reached only once its reactions and views are done', async () => {
  const { consumer, totalAtHead } = await startConsumer();
  expect(await consumer.progress.reached('accounts', 1, 10)).toBe(false);
  await pay(1, 2, 3);
  expect(await totalAtHead()).toBe(6);
  expect(reacted).toEqual([1, 2, 3]);
});

test('this MongoDB takes a whole batch in one command, so the other tests try that way', async () => {
  expect(await takesBulkWrites(await databases.connect('reader'), 'checkpoints')).toBe(true);
});

test('a restart goes on from the checkpoint', async () => {
  const first = await startConsumer();
  await pay(1, 2);
  await first.totalAtHead();
  await first.consumer.close();
  await pay(4);
  expect(await (await startConsumer()).totalAtHead()).toBe(7);
  expect(reacted).toEqual([1, 2, 3]);
});

test.each([
  ['adds to its rows', incrementing],
  ['remembers its rows', remembering],
  ['is written as on MongoDB 7', incrementing, async () => false],
])('replicas that race apply each commit once, to a view that %s', async (_name, project, ...[probe]) => {
  const start = () => startConsumer({ project, probe });
  const replicas = [await start(), await start(), await start()];
  for (let round = 1; round <= 30; round++) {
    await pay(1, 1, 1);
    expect(await replicas[round % 3].totalAtHead()).toBe(3 * round);
  }
});

test("a view's memory lasts from batch to batch, but not through a failure or a rebuild", async () => {
  const { consumer, totalAtHead } = await startConsumer({ project: remembering });
  for (const total of [1, 2, 3]) {
    await pay(1);
    expect(await totalAtHead()).toBe(total);
  }
  expect(reads).toBe(1);

  poison = 100;
  await pay(100);
  await waitUntil('the failure', WAIT_MS, () => consumer.progress.sources()[0].stuck);
  poison = undefined;
  expect(await totalAtHead()).toBe(103);

  await consumer.rebuildViews();
  expect(await totalAtHead()).toBe(103);
});

test('a commit that cannot be applied is named, not skipped, and those before it are applied', async () => {
  poison = 100;
  await pay(1, 2, 100, 4);
  const { consumer, total, totalAtHead } = await startConsumer();
  const stuck = await waitUntil('the report', WAIT_MS, () => consumer.progress.sources()[0].stuck);
  expect(stuck).toMatchObject({ position: 3, events: ['WalletChanged'], error: 'A bad coin' });
  expect(await total()).toBe(3);

  poison = undefined;
  expect(await totalAtHead()).toBe(107);
  await waitUntil('the report to clear', WAIT_MS, () => consumer.progress.problems().length === 0);
});

test('a rebuild replays the views, repeats no reaction and drops the old generation', async () => {
  const { consumer, connection, totalAtHead } = await startConsumer();
  await pay(1, 2);
  await totalAtHead();
  await connection.collection('totals.1').updateOne({ _id: 'all' }, { $set: { cents: 999 } });

  await consumer.rebuildViews();
  await pay(4);
  expect(await totalAtHead()).toBe(7);
  expect(reacted).toEqual([1, 2, 3]);
  const hasOld = async () => (await connection.listCollections()).some(({ name }) => name === 'totals.1');
  await waitUntil('the old generation to go', WAIT_MS, async () => !(await hasOld()));
});

test('a changed view rebuilds itself, says so meanwhile, and then shuts out the older release', async () => {
  const old = await startConsumer();
  await pay(1, 2);
  await old.totalAtHead();
  await old.consumer.close();

  poison = 2;
  const upgraded = await startConsumer({ viewsVersion: 2 });
  expect(upgraded.consumer.progress.replaying).toBe(true);
  poison = undefined;
  expect(await upgraded.totalAtHead()).toBe(3);
  expect([upgraded.consumer.progress.replaying, reacted]).toEqual([false, [1, 2]]);
  await expect(startConsumer()).rejects.toThrow(/newer Duelog/);
});

test('another log than the one read before is refused', async () => {
  const first = await startConsumer();
  await pay(1);
  await first.totalAtHead();
  await first.consumer.close();

  const stranger = await databases.openLog('stranger');
  await Promise.all([5, 5].map((cents) => stranger.append(draftOf([coins('bob', cents)]))));
  const { consumer, total } = await startConsumer({ source: stranger });
  await waitUntil('the problem', WAIT_MS, () =>
    /not the log that was read before/.test(consumer.progress.problems().join()),
  );
  expect(await total()).toBe(1);
});

test("a dead replica's open transaction is aborted, not waited out", async () => {
  const { totalAtHead } = await startConsumer();
  const dead = await databases.connect('reader');
  const session = await dead.startSession();
  session.startTransaction();
  await dead.collection('checkpoints').updateOne({ _id: 'live' }, { $inc: { revision: 1 } }, { session });

  await pay(5);
  expect(await totalAtHead()).toBe(5);
  const { metrics } = await dead.getClient().db('admin').command({ serverStatus: 1 });
  expect(Number(metrics.commands.killSessions.total)).toBeGreaterThan(0);
  await expect(session.commitTransaction()).rejects.toThrow();
  await session.endSession();
});

test('a restart aborts the transaction that the dead process left, rather than wait for it', async () => {
  const dead = await databases.connect('reader');
  await new Checkpoints(dead).open(1);
  const session = await dead.startSession();
  session.startTransaction();
  await dead.collection('checkpoints').updateOne({ _id: 'live' }, { $inc: { revision: 1 } }, { session });

  const restarted = await databases.connect('reader');
  const kills = async () =>
    Number((await restarted.db.admin().serverStatus()).metrics.commands.killSessions?.total ?? 0);
  const killsBefore = await kills();
  await despiteAbandonedTransactions(restarted, () =>
    restarted.collection('checkpoints').updateOne({ _id: 'live' }, { $inc: { revision: 5 } }),
  );

  expect(await kills()).toBeGreaterThan(killsBefore);
  expect(await new Checkpoints(restarted).read()).toMatchObject({ revision: 5 });
  await session.endSession();
});

test('a batch that writes nothing because of what it read is saved before it counts as reached', async () => {
  const { consumer, connection } = await startConsumer({
    project: (_events, batch) => batch.read(totalsView).findOne(),
  });
  await pay(1);
  await consumer.progress.reached('accounts', 1, WAIT_MS);
  expect(consumer.progress.isUnsaved).toBe(false);
  expect((await new Checkpoints(connection).read()).sources.accounts.position).toBe(1);
});

const lateRows = (events, batch) => {
  for (const { data, position } of events) {
    if (data.cents > 0)
      batch.insertLate(totalsView, { _id: position, cents: data.cents }, { source: 'accounts', position });
    else batch.write(totalsView, { updateMany: { filter: {}, update: { $set: { cents: 0 } } } });
  }
};

async function flushedRows({ consumer, connection }) {
  expect(await consumer.progress.reached('accounts', log.head.position, WAIT_MS)).toBe(true);
  await consumer.flush();
  const rows = await connection
    .collection(`totals.${consumer.progress.checkpoint.generation}`)
    .find()
    .sort({ _id: 1 })
    .toArray();
  return rows.map(({ cents }) => cents);
}

test('a late row is stored before the writes that follow it, and once, whichever replica stores it', async () => {
  const replicas = [await startConsumer({ project: lateRows }), await startConsumer({ project: lateRows })];
  const expected = [];
  for (let round = 1; round <= 20; round++) {
    await pay(round);
    expected.push(round);
    await replicas[0].totalAtHead();
    if (round % 5 === 0) await pay(0).then(() => expected.fill(0));
    if (round % 3 !== 0) expect(await flushedRows(replicas[round % 2])).toEqual(expected);
  }
});

test('late rows are stored unasked, and a rebuild neither loses nor repeats them', async () => {
  const replica = await startConsumer({ project: lateRows });
  await pay(1);
  await waitUntil('the row', WAIT_MS, () => replica.connection.collection('totals.1').countDocuments());
  await pay(2);
  await replica.totalAtHead();
  await replica.consumer.rebuildViews();
  expect(await flushedRows(replica)).toEqual([1, 2]);
});
