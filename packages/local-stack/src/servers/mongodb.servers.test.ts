import { existsSync, mkdtempSync, rmSync, writeFileSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { mongo } from 'mongoose';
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

async function onNotes(use) {
  const client = new mongo.MongoClient(mongodb.url, { w: 'majority' });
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
