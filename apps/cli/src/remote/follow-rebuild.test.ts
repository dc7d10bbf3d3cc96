import { afterAll, expect, jest, test } from '@jest/globals';
import { followRebuild } from './follow-rebuild.js';

const printed = jest.spyOn(console, 'error').mockImplementation(() => {});
afterAll(() => printed.mockRestore());

const reporting = (rebuild) => ({ getRebuild: async () => ({ processed: 3, total: 9, ...rebuild }) });

test('a rebuild that fails, or stands still, fails the command with its cause', async () => {
  await expect(
    followRebuild(reporting({ status: 'failed', error: 'disk full' }), 'ranking-2'),
  ).rejects.toThrow('Rebuild ranking-2 failed: disk full');
  await expect(
    followRebuild(reporting({ status: 'running', error: 'disk full' }), 'ranking-2', 1),
  ).rejects.toThrow('has stopped moving: disk full');
});

test("an error is printed once, when it appears, and points at the service's log", async () => {
  printed.mockClear();
  const stuck = { service: 'ranking', status: 'running', processed: 3, total: 9, error: 'disk full' };
  const answers = [stuck, stuck, { status: 'done' }];
  await followRebuild({ getRebuild: async () => answers.shift() }, 'ranking-2');
  expect(printed.mock.calls).toEqual([[expect.stringMatching(/disk full.*log of the ranking service/)]]);
});
