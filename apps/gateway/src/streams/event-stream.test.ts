import { Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { EventStream, MAX_BACKLOG_BYTES } from './event-stream.js';

/** A stream whose reader takes nothing until told to. */
function stalledStream() {
  const waiting = [];
  const raw = Object.assign(
    new Writable({ highWaterMark: 100, write: (_, __, done) => waiting.push(done) }),
    {
      headersSent: true,
    },
  );
  async function catchUp() {
    while (waiting.length > 0) {
      waiting.shift()();
      await nextTurn();
    }
  }
  return { raw, catchUp, stream: new EventStream({ raw }) };
}

test('a reader that falls too far behind is dropped, not buffered for', () => {
  const { raw, stream } = stalledStream();
  const chunk = 'x'.repeat(10_000);
  for (let sent = 0; sent < 2 * MAX_BACKLOG_BYTES; sent += chunk.length) stream.send(chunk);
  expect(stream.isOver).toBe(true);
  expect(raw.writableLength).toBeLessThanOrEqual(MAX_BACKLOG_BYTES + chunk.length);
});

test('a reader that stays behind from one heartbeat to the next is dropped, and its writer released', async () => {
  const { stream } = stalledStream();
  stream.send('x'.repeat(200));
  const drained = stream.drained();
  stream.beat();
  expect(stream.isOver).toBe(false);
  stream.beat();
  await drained;
  expect(stream.isOver).toBe(true);
});

test('a reader that catches up between heartbeats is kept', async () => {
  const { stream, catchUp } = stalledStream();
  stream.send('x'.repeat(200));
  stream.beat();
  await catchUp();
  stream.send('x'.repeat(200));
  stream.beat();
  expect(stream.isOver).toBe(false);
});
