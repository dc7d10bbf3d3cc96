import { expect, test } from '@jest/globals';
import { ProgressBar } from './progress-bar.js';

function drawnOn(isTTY) {
  const written = [];
  const bar = new ProgressBar('Rebuilding', { isTTY, write: (text) => written.push(text) });
  bar.update(1_000, 3_000);
  bar.clear();
  return written;
}

test('on a terminal the bar redraws one line, and leaves it empty', () => {
  expect(drawnOn(true)).toEqual([
    `\r\x1b[KRebuilding [${'#'.repeat(10)}${'.'.repeat(20)}] 1,000/3,000`,
    '\r\x1b[K',
  ]);
});

test('a quick job leaves nothing in a log', () => expect(drawnOn(false)).toEqual([]));
