import { Overloaded } from '@duelog/event-store';
import { expect, test } from '@jest/globals';
import { AllMatches } from './all-matches.js';

const HEAD = 7;

function listAt(applied, afterFlush) {
  const consumer = {
    progress: { reached: async () => applied >= HEAD, hasApplied: ({ battles }) => applied >= battles },
    flush: async () => (applied = afterFlush),
  };
  return new AllMatches({ log: { refreshHead: async () => HEAD } }, consumer, {
    collection: () => 'rows',
  }).collection();
}

test('the list is read only once it holds the whole log', async () => {
  expect(await listAt(HEAD, HEAD)).toBe('rows');
  await expect(listAt(HEAD - 1, HEAD - 1)).rejects.toThrow(Overloaded);
});

test("the list is not read when storing its late rows reveals another replica's rebuild", async () => {
  await expect(listAt(HEAD, 0)).rejects.toThrow(Overloaded);
});
