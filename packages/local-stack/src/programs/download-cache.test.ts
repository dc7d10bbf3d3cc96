import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { cached } from './download-cache.js';
import { provideKafka } from './kafka.program.js';
import { provideMongod } from './mongod.program.js';

const silent = () => {};
const filling = (name) => async (folder) => {
  mkdirSync(folder);
  writeFileSync(join(folder, name), '');
};

beforeEach(() => {
  const empty = mkdtempSync(join(tmpdir(), 'duelog-test-'));
  Object.assign(process.env, { DUELOG_CACHE_DIR: empty, PATH: empty, MONGOMS_RUNTIME_DOWNLOAD: 'false' });
});
afterEach(() => rmSync(process.env.DUELOG_CACHE_DIR, { recursive: true }));

test('installs that race run once', async () => {
  const download = { id: 'tool', title: 'a tool', install: jest.fn(filling('program')) };
  const folders = await Promise.all([1, 2, 3].map(() => cached(download, silent)));
  expect(download.install).toHaveBeenCalledTimes(1);
  for (const folder of folders) expect(readdirSync(folder)).toContain('program');
});

test('a half-finished install is thrown away and done again', async () => {
  const breakOff = (folder) => filling('half')(folder).then(() => Promise.reject(new Error('cut off')));
  await expect(cached({ id: 'tool', title: 'a tool', install: breakOff }, silent)).rejects.toThrow('cut off');
  const folder = await cached({ id: 'tool', title: 'a tool', install: filling('whole') }, silent);
  expect(readdirSync(folder).sort()).toEqual(['.complete', 'whole']);
});

test('without Java or conda, the message says what to install or set', async () => {
  await expect(provideKafka(silent)).rejects.toThrow(/Java 17.*KAFKA_BROKERS.*it holds no java/s);
});

test('a mongod that is too old is passed over, and the message says so', async () => {
  writeFileSync(join(process.env.PATH, 'mongod'), '#!/bin/sh\necho db version v4.4.1', { mode: 0o755 });
  await expect(provideMongod(silent)).rejects.toThrow(/MONGODB_URL.*mongod is version 4/s);
});
