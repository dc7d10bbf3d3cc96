import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { commandEnvironment } from './command-environment.js';
import { ensureKeys, writeRun } from './data-folder.js';

const run = {
  url: 'http://127.0.0.1:9001',
  mongodbUrl: 'mongodb://127.0.0.1:9002',
  namespace: 'a',
  pids: {},
};

let folder;
const environment = (own = {}) => commandEnvironment({ DUELOG_DATA_DIR: folder, ...own });

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'duelog-test-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

test('a command finds the keys and the addresses of the running stack', () => {
  const keys = ensureKeys(folder);
  writeRun(folder, run);
  expect(environment()).toMatchObject({ ...keys, DUELOG_URL: run.url, MONGODB_URL: run.mongodbUrl });
});

test('the environment wins over both, unless its value is empty', () => {
  const keys = ensureKeys(folder);
  writeRun(folder, run);
  expect(
    environment({ DUELOG_ADMIN_KEY: 'mine', DUELOG_REFEREE_KEY: '', HOST: '::', PORT: '81' }),
  ).toMatchObject({
    DUELOG_ADMIN_KEY: 'mine',
    DUELOG_REFEREE_KEY: keys.DUELOG_REFEREE_KEY,
    DUELOG_URL: 'http://[::1]:81',
  });
});

test('what a killed stack left behind is ignored', () => {
  writeFileSync(join(folder, 'run.json'), JSON.stringify({ ...run, owner: `${process.pid}-000000000000` }));
  expect(environment()).toEqual({ DUELOG_DATA_DIR: folder, DUELOG_URL: 'http://127.0.0.1:8080' });
});

test('only missing keys are generated', () => {
  writeFileSync(join(folder, 'keys.env'), 'DUELOG_ADMIN_KEY=new,old\n');
  const keys = ensureKeys(folder);
  expect(new Set(Object.values(keys)).size).toBe(4);
  expect(readFileSync(join(folder, 'keys.env'), 'utf8')).toContain('DUELOG_ADMIN_KEY=new,old\n');
  expect(ensureKeys(folder)).toEqual(keys);
});
