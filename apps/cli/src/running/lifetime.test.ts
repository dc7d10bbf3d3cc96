import { expect, jest, test } from '@jest/globals';
import { Lifetime } from './lifetime.js';

test('steps run last first, past one that fails and one that hangs', async () => {
  const complaints = jest.spyOn(console, 'error').mockImplementation(() => {});
  const done = [];
  const lifetime = new Lifetime();
  lifetime.atEnd(() => done.push('servers'));
  lifetime.atEnd(() => new Promise(() => {}));
  lifetime.atEnd(() => Promise.reject(new Error('cannot close')));
  lifetime.atEnd(() => done.push('gateway'));

  expect(await lifetime.end(10)).toBe(false);
  expect(done).toEqual(['gateway', 'servers']);
  expect(complaints.mock.calls.join()).toMatch(/cannot close.*did not stop within/s);
});
