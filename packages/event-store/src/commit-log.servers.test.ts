import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { MAX_QUEUED_APPENDS } from './appender.js';
import { Overloaded } from './overloaded.js';
import { coins, draftOf, ScratchDatabases } from './testing/index.js';

let databases;
beforeEach(() => (databases = new ScratchDatabases()));
afterEach(() => databases.close());

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

test('appends made together keep their order', async () => {
  const log = await databases.openLog('accounts');
  await Promise.all(upTo(50).map((cents) => log.append(draftOf([coins('ann', cents)]))));

  const commits = await (await databases.openLog('accounts')).read(0);
  expect(commits.map(({ position, events }) => [position, events[0].data.cents])).toEqual(
    upTo(50).map((n) => [n, n]),
  );
});

test('competing writers leave no gap, and each key goes to one of them', async () => {
  const writers = [
    await databases.openLog('accounts'),
    await databases.openLog('accounts'),
    await databases.openLog('accounts'),
  ];
  const outcomes = await Promise.all(
    writers.map(async (log, writer) => {
      const results = [];
      for (const round of upTo(10)) {
        const keys = upTo(20).map((n) => (n % 2 ? `shared/${round}/${n}` : `own/${writer}/${round}/${n}`));
        results.push(...(await Promise.all(keys.map((key) => log.append(draftOf([], { keys: [key] }))))));
      }
      return results;
    }),
  );

  const appended = outcomes.flat().filter((outcome) => outcome !== 'conflict');
  expect(appended.map(({ position }) => position).sort((a, b) => a - b)).toEqual(upTo(100 + 3 * 100));
  const stored = await (await databases.openLog('accounts')).read(0);
  for (const { position, correlationId } of appended)
    expect(stored[position - 1].correlationId).toBe(correlationId);
});

test('of two appends in one batch that want a key, the first has it', async () => {
  const log = await databases.openLog('accounts');
  const outcomes = await Promise.all(
    [['a'], ['b', 'a'], ['b']].map((keys) => log.append(draftOf([], { keys }))),
  );
  expect(outcomes).toMatchObject([{ position: 1 }, 'conflict', { position: 2 }]);
});

test('a released key can be taken again', async () => {
  const log = await databases.openLog('accounts');
  await log.append(draftOf([], { keys: ['player/ann/1', 'nickname/ann'] }));
  await log.releaseKey('nickname/ann', 1);
  expect(await log.append(draftOf([], { keys: ['nickname/ann'] }))).toMatchObject({ position: 2 });
});

test('a follower gets what another replica appends', async () => {
  const [reader, writer] = [await databases.openLog('accounts'), await databases.openLog('accounts')];
  const following = reader.follow(0, AbortSignal.timeout(60_000));
  const next = following.next();
  await writer.append(draftOf([coins('ann', 7)], { attachment: '{"secret":1}' }));

  const { value: commits } = await next;
  expect(commits).toMatchObject([{ position: 1, events: [coins('ann', 7)] }]);
  expect(await reader.attachmentAt(1)).toEqual({ secret: 1 });
});

test('a gap in the stored log is an error, never skipped', async () => {
  const log = await databases.openLog('accounts');
  await Promise.all(upTo(3).map(() => log.append(draftOf([]))));
  await log.connection.collection('commits').deleteOne({ _id: 2 });
  await expect((await databases.openLog('accounts')).read(0)).rejects.toThrow(/gap between 0 and 3/);
});

test('a full queue sheds the next append, and recovers', async () => {
  const log = await databases.openLog('accounts');
  const queued = upTo(MAX_QUEUED_APPENDS).map(() => log.append(draftOf([])));
  expect(() => log.append(draftOf([]))).toThrow(Overloaded);
  await Promise.all(queued);
  expect(await log.append(draftOf([]))).toMatchObject({ position: MAX_QUEUED_APPENDS + 1 });
});

test('a log in a later format is refused', async () => {
  const log = await databases.openLog('accounts');
  await log.connection.collection('identity').updateOne({ _id: 'log' }, { $inc: { formatVersion: 1 } });
  await expect(databases.openLog('accounts')).rejects.toThrow(/newer Duelog/);
});
