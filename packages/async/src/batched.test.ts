import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { batched } from './batched.js';

let queries;
let find;

beforeEach(() => {
  jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick'] });
  queries = [];
  find = batched(
    (keys) => new Promise((resolve, fail) => queries.push({ keys, fail, answer: () => resolve([...keys]) })),
  );
});
afterEach(() => jest.useRealTimers());

async function ask(...keys) {
  const answers = Promise.allSettled(keys.map(find));
  await nextTurn();
  await nextTurn();
  return { answers };
}
const asked = async () => (await ask(), queries.map(({ keys }) => keys.join('')));

test('the lookups of one turn share a query, and each gets its own answer', async () => {
  const { answers } = await ask('a', 'b');
  expect(await asked()).toEqual(['ab']);
  queries[0].answer();
  expect(await answers).toMatchObject([{ value: 'a' }, { value: 'b' }]);
});

test.each(['answer', 'fail'])('lookups made during a query share the next, after its %s', async (end) => {
  for (const key of 'aab') await ask(key);
  expect(await asked()).toEqual(['a']);
  queries[0][end](new Error('MongoDB is down'));
  expect(await asked()).toEqual(['a', 'ab']);
});

test('a query that hangs does not hold the next back', async () => {
  for (const key of 'ab') await ask(key);
  jest.runAllTimers();
  expect(await asked()).toEqual(['a', 'b']);
});
