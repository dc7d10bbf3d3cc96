import { expect, test } from '@jest/globals';
import { comesAfter, formatFeedId, lastFinishedCommit, parseFeedId } from './feed-id.js';

const feed = [
  { position: 1, index: 0 },
  { position: 3, index: 0 },
  { position: 3, index: 1 },
  { position: 4, index: 0 },
];

function resumedFrom(id) {
  const point = parseFeedId(id);
  return feed.filter((change) => change.position > lastFinishedCommit(point) && comesAfter(change, point));
}

test('every id resumes with the very next change, even inside a commit', () => {
  feed.forEach((change, place) => expect(resumedFrom(formatFeedId(change))).toEqual(feed.slice(place + 1)));
});

test('a position alone resumes after its whole commit, and 0 at the beginning', () => {
  expect(resumedFrom('3')).toEqual(feed.slice(3));
  expect(resumedFrom('0')).toEqual(feed);
});

test.each(['', 'x', '-1', '1-', '1-2-3', '1.5', '9'.repeat(16)])('%j is no id', (id) => {
  expect(parseFeedId(id)).toBeUndefined();
});
