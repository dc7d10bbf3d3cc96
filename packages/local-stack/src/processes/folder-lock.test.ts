import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { tryLock } from './folder-lock.js';

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'duelog-test-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

test('a lock has one holder until it is released', async () => {
  const first = await tryLock(folder);
  expect(await tryLock(folder)).toEqual({ held: false, holderPid: process.pid });
  first.release();
  expect((await tryLock(folder)).held).toBe(true);
});

test("a dead holder's claim is cleared, even if its pid is in use again", async () => {
  writeFileSync(join(folder, `${process.pid}-000000000000.claim`), '');
  expect((await tryLock(folder)).held).toBe(true);
  expect(readdirSync(folder)).toHaveLength(1);
});
