import { expect, test } from '@jest/globals';
import { grouped } from './sorted-events.js';

/** Events of one log, each written as its id and its position: `a1`. */
async function* sorted(...events) {
  for (const name of events) yield { id: name[0], name };
}

async function groupsOf(...logs) {
  const groups = [];
  for await (const [id, events] of grouped(...logs)) groups.push([id, ...events.map(({ name }) => name)]);
  return groups;
}

test('the events of one id come together, log by log, and the ids in order', async () => {
  expect(await groupsOf(sorted('a1', 'a2', 'c3'), sorted('a4', 'b5', 'c6', 'd7'))).toEqual([
    ['a', 'a1', 'a2', 'a4'],
    ['b', 'b5'],
    ['c', 'c3', 'c6'],
    ['d', 'd7'],
  ]);
});

test('an empty log hides nothing in the others', async () => {
  expect(await groupsOf(sorted(), sorted('a1'))).toEqual([['a', 'a1']]);
  expect(await groupsOf(sorted(), sorted())).toEqual([]);
});
