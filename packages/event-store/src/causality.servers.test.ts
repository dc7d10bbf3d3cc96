import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { mongo, Schema } from 'mongoose';
import { withSnapshot } from './causality.js';
import { connectDatabase, rawCollection } from './database.js';

// The failovers of tests/faults show the effect of this on three members. Here is the mechanism, on one.
let connection;
let rows;
const replies = [];
const commands = [];

beforeAll(async () => {
  const url = new URL(process.env.MONGODB_URL.replace(/,[^/]*/, ''));
  url.searchParams.set('monitorCommands', 'true');
  connection = await connectDatabase(url.href, `test-${randomUUID().slice(0, 8)}_causality`);
  rows = rawCollection(connection, 'rows');
  connection
    .getClient()
    .on('commandStarted', ({ command }) => commands.push(command))
    .on('commandSucceeded', ({ reply }) => replies.push(reply));
});
afterAll(() => connection.dropDatabase().then(() => connection.close()));

const anyRow = new Schema({});
const inTransaction = () =>
  connection
    .getClient()
    .withSession((session) => session.withTransaction(() => rows.insertOne({}, { session })));

test.each([
  ['a write', () => rows.insertOne({})],
  ['a transaction', inTransaction],
])('every kind of read asks for a time no earlier than %s before it', async (_name, write) => {
  const model = connection.model('rows', anyRow);
  for (const read of [
    () => rows.findOne(),
    () => rows.aggregate([]).toArray(),
    () => rows.distinct('_id'),
    () => model.find().lean(),
  ]) {
    await write();
    const written = new mongo.Timestamp(replies.at(-1).operationTime);
    await read();
    const { level, afterClusterTime } = commands.at(-1).readConcern;
    expect([level, afterClusterTime.lessThan(written)]).toEqual(['majority', false]);
  }
});

test('a snapshot from before the last write is read again', async () => {
  const timeOfLastRead = () => replies.at(-1).cursor.atClusterTime;
  await withSnapshot(connection, (at) => at((snapshot) => rows.findOne({}, snapshot)));
  const past = timeOfLastRead();
  await rows.insertOne({ _id: 'new' });

  const seen = [];
  const found = await withSnapshot(connection, (at) =>
    at(async (snapshot) => {
      // As a primary that has just been elected would choose.
      if (seen.length === 0) snapshot.session.snapshotTime = past;
      seen.push(await rows.findOne({ _id: 'new' }, snapshot));
      expect(snapshot.session.snapshotTime).toBeDefined();
      return seen.at(-1);
    }),
  );
  expect([seen[0], found]).toEqual([null, { _id: 'new' }]);
});

test("a read that waits for a new primary asks for the time of its election, and so for other replicas' writes", async () => {
  await rows.insertOne({});
  const another = await new mongo.MongoClient(process.env.MONGODB_URL).connect();
  await another.db(connection.name).collection('rows').insertOne({});
  const hello = await another.db().command({ hello: 1 });
  await another.close();

  const reading = rows.findOne();
  const reply = { ...hello, electionId: new mongo.ObjectId() };
  connection.getClient().emit('serverHeartbeatSucceeded', { reply });
  await reading;

  expect(commands.at(-1).readConcern.afterClusterTime.lessThan(hello.lastWrite.opTime.ts)).toBe(false);
});

test('queries side by side see the moment of the first', async () => {
  const found = await withSnapshot(connection, async (at) => {
    const find = () => at((snapshot) => rows.findOne({ _id: 'later' }, snapshot));
    await find();
    await rows.insertOne({ _id: 'later' });
    return Promise.all([find(), find()]);
  });
  expect(found).toEqual([null, null]);
});
