// Kills MongoDB's primary just after it has acknowledged a view's batch, and reads the view at once, many times over.
// A new primary's majority reads can lag behind what the old one acknowledged (MongoDB's SERVER-53813).
import { parseArgs } from 'node:util';
import { Checkpoints } from '@duelog/event-log';
import { connectDatabase, rawCollection, withSnapshot } from '@duelog/event-store';
import { startMongoDb, waitUntil } from '@duelog/local-stack';
import { removeFolder, temporaryFolder } from '../support/duelog-process.js';

const WAIT_MS = 90_000;

const { values } = parseArgs({ options: { failovers: { type: 'string', default: '100' } } });
const folder = temporaryFolder();
const mongodb = await startMongoDb({ folder, members: 3 });
let stale = 0;
try {
  const connection = await connectDatabase(mongodb.url, 'failovers');
  const checkpoints = new Checkpoints(connection);
  const counters = rawCollection(connection, 'counters');
  const once = (work) => waitUntil('MongoDB to answer', WAIT_MS, () => work().catch(() => undefined));
  await checkpoints.open(1);
  await counters.insertOne({ _id: 'batches', count: 0 });

  for (let count = 1; count <= Number(values.failovers); count++) {
    const primary = await mongodb.primary();
    const write = { updateOne: { filter: { _id: 'batches' }, update: { $set: { count } } } };
    await once(async () => checkpoints.swap(await checkpoints.read(), {}, new Map([['counters', [write]]])));
    await primary.kill();

    const reads = await Promise.all([
      once(() => counters.findOne()),
      once(() => withSnapshot(connection, (snapshot) => counters.findOne({}, snapshot))),
    ]);
    const isStale = reads.some((read) => read.count !== count);
    stale += Number(isStale);
    console.log(
      `Failover ${count}: read ${reads.map((read) => read.count).join(' and ')}${isStale ? ', which is STALE' : ''}`,
    );
    await mongodb.start();
  }
  await connection.close();
} finally {
  await mongodb.kill();
  removeFolder(folder);
}
console.log(`${stale} of ${values.failovers} failovers gave a stale read.`);
process.exitCode = Number(stale > 0);
