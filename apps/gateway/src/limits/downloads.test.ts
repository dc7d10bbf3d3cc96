import { EventEmitter, once } from 'node:events';
import { PassThrough } from 'node:stream';
import { expect, test } from '@jest/globals';
import { Downloads, MAX_DOWNLOADS_PER_CALLER } from './downloads.js';

function begin(downloads, ip) {
  const reply = { raw: new EventEmitter(), type: () => reply, header: () => reply };
  const request = { http: { ip }, reply, caller: { kind: 'anonymous' } };
  const body = downloads.send(request, { name: 'board.csv', type: 'text/csv' }, new PassThrough());
  return { body, hangUp: () => reply.raw.emit('close') };
}

test('one address cannot take every download, and a closed answer stops reading and frees its place', async () => {
  const downloads = new Downloads();
  const [first] = Array.from({ length: MAX_DOWNLOADS_PER_CALLER }, () => begin(downloads, '192.0.2.1'));
  expect(() => begin(downloads, '192.0.2.1')).toThrow(/Too many downloads/);
  expect(begin(downloads, '192.0.2.2').body.destroyed).toBe(false);

  first.hangUp();
  await once(first.body, 'close');
  expect(begin(downloads, '192.0.2.1').body.destroyed).toBe(false);
});
