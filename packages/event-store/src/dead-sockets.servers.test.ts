import { expect, test } from '@jest/globals';
import { connectDatabase, rawCollection } from './database.js';

test('a read whose socket dies just before it is sent is tried again', async () => {
  const connection = await connectDatabase(process.env.MONGODB_URL, 'test_waking');
  const client = connection.getClient();
  let killed = 0;
  client.once('connectionCheckedOut', ({ address }) => {
    for (const { socket } of client.topology.s.servers.get(address).pool.checkedOut)
      killed += Number(socket.destroy().destroyed);
  });
  try {
    expect([await rawCollection(connection, 'none').findOne(), killed]).toEqual([null, 1]);
  } finally {
    await connection.close();
  }
}, 20_000);
