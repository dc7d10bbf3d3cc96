import { ScratchDatabases } from '@duelog/event-store/testing';
import { waitUntil } from '@duelog/local-stack';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { Lease } from './lease.js';

const WAIT_MS = 60_000;

let databases;
let holder;
let rival;

beforeEach(async () => {
  databases = new ScratchDatabases();
  holder = new Lease(await databases.connect('accounts'), 'relay');
  rival = new Lease(await databases.connect('accounts'), 'relay');
});
afterEach(() => databases.close());

test('one replica holds a lease until it releases it', async () => {
  expect([await holder.hold(), await rival.hold()]).toEqual([true, false]);
  await holder.release();
  expect([await rival.hold(), await holder.hold()]).toEqual([true, false]);
});

test('a lease is contested for as long as another replica asks for it', async () => {
  await holder.hold();
  expect(holder.isContested).toBe(false);

  await waitUntil('the holder to notice', WAIT_MS, async () => {
    await rival.hold();
    return (await holder.hold()) && holder.isContested;
  });
  expect(rival.isContested).toBe(true);

  await waitUntil('the contest to lapse', WAIT_MS, async () => (await holder.hold()) && !holder.isContested);
});
