import { expect, test } from '@jest/globals';
import { runReactions } from './handlers.js';

const event = (name, ...keys) => ({ type: 'MatchEnded', name, keys });
const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

function recorder(failing) {
  const steps = [];
  const react = async ({ name }) => {
    steps.push(`${name} starts`);
    await nextTurn();
    if (name === failing) throw new Error(`${name} failed`);
    steps.push(`${name} ends`);
  };
  return {
    steps,
    reactions: [{ source: 'battles', types: ['MatchEnded'], keysOf: ({ keys }) => keys, react }],
  };
}

test('reactions that share a key run in order, and the others at once', async () => {
  const { steps, reactions } = recorder();
  await runReactions(reactions, [event('a', 'ann'), event('b', 'bob'), event('c', 'ann', 'bob')]);
  expect(steps).toEqual(['a starts', 'b starts', 'a ends', 'b ends', 'c starts', 'c ends']);
});

test('a failure holds back its key, lets the rest finish, and is thrown', async () => {
  const { steps, reactions } = recorder('a');
  const run = runReactions(reactions, [
    event('a', 'ann'),
    event('b', 'ann'),
    event('c', 'cy'),
    event('d', 'cy'),
  ]);
  await expect(run).rejects.toThrow('a failed');
  expect(steps).toEqual(['a starts', 'c starts', 'c ends', 'd starts', 'd ends']);
});
