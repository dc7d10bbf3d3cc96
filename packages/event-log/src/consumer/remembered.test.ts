import { expect, test } from '@jest/globals';
import { Remembered } from './remembered.js';
import { touchedAfter } from './touched.js';

/** The checkpoint after some batches, each given by whom it touched. */
function after(checkpoint, ...batches) {
  return batches.reduce(
    (current, subjects) => ({
      revision: current.revision + 1,
      generation: current.generation,
      touched: touchedAfter(current, subjects && new Set(subjects)),
    }),
    checkpoint,
  );
}

const START = after({ revision: 0, generation: 1 }, []);

/** Who of Ann and Bob, both read at the start, must be read again under a checkpoint. */
async function readAgainAt(checkpoint) {
  const remembered = new Remembered(10);
  const ask = (at, value) =>
    Promise.all(['ann', 'bob'].map((id) => remembered.get(at, id, async () => value && id)));
  await ask(START, false);
  return (await ask(checkpoint, true)).filter(Boolean);
}

test.each([
  ['nothing', START, []],
  ['batches that touch one of them', after(START, ['cy'], ['ann', 'cy'], []), ['ann']],
  ['a batch that may have touched anybody', after(START, undefined, []), ['ann', 'bob']],
  ['more batches than the checkpoint tells of', after(START, ...Array(65).fill([])), ['ann', 'bob']],
  ['a batch too large to be told of', after(START, ['x'.repeat(20_000)]), ['ann', 'bob']],
  ['a change of the checkpoint that was no batch', { ...START, revision: 2 }, ['ann', 'bob']],
  ['a batch after such a change', after({ ...START, revision: 2 }, []), ['ann', 'bob']],
])('after %s, only what is certain is remembered', async (_name, checkpoint, expected) => {
  expect(await readAgainAt(checkpoint)).toEqual(expected);
});

test('a read that a batch crosses, one that fails and one of an old generation are not remembered', async () => {
  const remembered = new Remembered(10);
  const later = after(START, ['ann']);
  const rebuilt = { revision: 3, generation: 2 };
  const crossed = remembered.get(START, 'ann', () => new Promise(setImmediate).then(() => 'old'));
  await expect(remembered.get(later, 'bob', () => Promise.reject(new Error('Down')))).rejects.toThrow('Down');
  await crossed;
  for (const id of ['ann', 'bob']) expect(await remembered.get(later, id, async () => 'new')).toBe('new');

  remembered.advanceTo(rebuilt);
  await remembered.get(later, 'cy', async () => 'old');
  expect(await remembered.get(rebuilt, 'cy', async () => 'new')).toBe('new');
});

test('one that is told of every batch outlasts any number of them, and serves a reader who was overtaken', async () => {
  const remembered = new Remembered(10);
  await remembered.get(START, 'ann', async () => 'kept');
  let checkpoint = START;
  for (let batches = 0; batches < 100; batches++)
    remembered.advanceTo((checkpoint = after(checkpoint, ['bob'])));
  for (const at of [checkpoint, START])
    expect(await remembered.get(at, 'ann', async () => 'read')).toBe('kept');
});
