import { DuelogError } from '@duelog/client';
import { afterAll, expect, jest, test } from '@jest/globals';
import { awaitBoards, followRebuild } from './follow-rebuild.js';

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

test('a key that may not follow a rebuild is told that the boards may lag, and any other refusal fails', async () => {
  printed.mockClear();
  const refusing = (status, code) => ({
    getRebuild: () => Promise.reject(new DuelogError({ status, code, detail: 'Refused' })),
  });
  expect(await awaitBoards(reporting({ status: 'done' }), 'ranking-at-7')).toBe(true);
  expect(await awaitBoards(refusing(403, 'forbidden'), 'ranking-at-7')).toBe(false);
  expect(printed.mock.calls).toEqual([['The boards may take a moment to show it.']]);
  await expect(awaitBoards(refusing(404, 'not_found'), 'ranking-at-7')).rejects.toThrow('Refused');
});
