import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { mongo } from 'mongoose';
import { freePort, LOOPBACK } from '../ports.js';
import { provideMongod } from '../programs/mongod.program.js';
import { waitUntil } from '../wait-until.js';
import { startMongoDb } from './mongodb.server.js';

let folder;
let mongodb;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'duelog-test-'));
});
afterEach(async () => {
  await mongodb?.kill();
  rmSync(folder, { recursive: true });
});

async function onNotes(use, url = mongodb.url) {
  const client = new mongo.MongoClient(url, { w: 'majority' });
  return use(client.db('test').collection('notes')).finally(() => client.close());
}
const write = (_id) => onNotes((notes) => notes.insertOne({ _id }));
const read = () => onNotes((notes) => notes.distinct('_id'));

test('data survives a kill, on the same port and on another', async () => {
  mongodb = await startMongoDb({ folder });
  await write('first');
  await mongodb.kill();
  await mongodb.start();
  await write('second');
  await mongodb.kill();

  const { url } = mongodb;
  mongodb = await startMongoDb({ folder });
  expect(mongodb.url).not.toBe(url);
  expect(await read()).toEqual(['first', 'second']);
});

/** Leaves the folder as release 0.1.0 did: a replica set with data, and no user. */
async function writeWithoutCredentials(_id) {
  const dbpath = join(folder, 'member-0/data');
  mkdirSync(dbpath, { recursive: true });
  const port = await freePort();
  const host = `${LOOPBACK}:${port}`;
  const args = [`--dbpath=${dbpath}`, `--port=${port}`, '--replSet=duelog', '--nounixsocket'];
  const mongod = spawn(await provideMongod(() => {}), args, { stdio: 'ignore' });
  const client = new mongo.MongoClient(`mongodb://${host}`, {
    directConnection: true,
    minHeartbeatFrequencyMS: 50,
  });
  try {
    await client.db('admin').command({ replSetInitiate: { _id: 'duelog', members: [{ _id: 0, host }] } });
    await waitUntil(
      'a primary',
      60_000,
      async () => (await client.db().command({ hello: 1 })).isWritablePrimary,
    );
    await client.db('test').collection('notes').insertOne({ _id });
  } finally {
    await client.close();
    if (mongod.kill('SIGKILL')) await once(mongod, 'exit');
  }
}

test('a folder without credentials gains them, also after a start that was killed or a key that was lost', async () => {
  await writeWithoutCredentials('old');
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, 'key.new'), 'half of a k', { mode: 0o644 });
  mongodb = await startMongoDb({ folder });
  const anonymous = mongodb.url.replace(/\/\/.*@/, '//');
  await expect(onNotes((notes) => notes.findOne(), anonymous)).rejects.toThrow(/requires authentication/);
  expect(await read()).toEqual(['old']);

  const { password } = new URL(mongodb.url);
  const key = readFileSync(join(folder, 'key'), 'utf8');
  // The log quotes the process's arguments.
  const log = readFileSync(mongodb.members[0].logFile, 'utf8');
  expect([log.includes('keyFile'), log.includes(key), log.includes(password)]).toEqual([true, false, false]);
  expect([folder, join(folder, 'key')].map((path) => statSync(path).mode & 0o077)).toEqual([0, 0]);

  await mongodb.kill();
  rmSync(join(folder, 'key'));
  mongodb = await startMongoDb({ folder });
  expect(await read()).toEqual(['old']);
  const withOldPassword = mongodb.url.replace(new URL(mongodb.url).password, password);
  await expect(onNotes((notes) => notes.findOne(), withOldPassword)).rejects.toThrow(/Authentication failed/);
});

test('a second start on a folder stops the server left there', async () => {
  const [orphan] = (await startMongoDb({ folder })).members;
  mongodb = await startMongoDb({ folder });
  expect(orphan.pid).toBeUndefined();
  expect(existsSync(join(folder, 'member-0/server.pid'))).toBe(true);
});

test('three members outlive their primary', async () => {
  mongodb = await startMongoDb({ folder, members: 3 });
  await write('first');
  const primary = await mongodb.primary();
  await primary.kill();
  expect(await mongodb.primary()).not.toBe(primary);
  await write('second');
  expect(await read()).toEqual(['first', 'second']);
});

test('a server that cannot start is reported with the end of its log', async () => {
  mkdirSync(join(folder, 'member-0/data'), { recursive: true });
  writeFileSync(join(folder, 'member-0/data/storage.bson'), 'not BSON');
  await expect(startMongoDb({ folder })).rejects.toThrow(/mongod did not start.*server\.log:\n./s);
});
