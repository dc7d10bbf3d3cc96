import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { createClient } from './index.js';
import { fakeGateway, json, problem } from './testing/fake-gateway.js';

const SEARCHED_COMMITS = 150;

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

/** One log with an event in each commit. As in Duelog, a page searches only a stretch of it. */
function fakeLog(interfere = (_request) => undefined) {
  const log = [];
  const append = (count, type = 'Kept') => {
    for (let index = 0; index < count; index++) log.push({ position: log.length + 1, type });
  };
  const { fetch, requests } = fakeGateway((request) => {
    const {
      since = 0,
      cursor = log.length,
      limit,
      type,
    } = Object.fromEntries(new URL(request.url).searchParams);
    const items = [];
    let next = Number(cursor);
    for (; next > Math.max(since, cursor - SEARCHED_COMMITS) && items.length < limit; next--) {
      if (!type || log[next - 1].type === type) items.push(log[next - 1]);
    }
    const page = json({ items, nextCursor: next > since ? `${next}` : null, latest: `${log.length}` });
    return interfere(request) ?? page;
  });
  return { append, requests, duelog: createClient({ url: 'http://duelog.test', key: 'k', fetch }) };
}

function follow(duelog, filters = {}, options = {}) {
  const stop = new AbortController();
  const seen = [];
  const ended = (async () => {
    for await (const { position } of duelog.followEvents(filters, { signal: stop.signal, ...options })) {
      seen.push(position);
    }
  })().catch((error) => error);
  return { seen, ended, stop: () => stop.abort() };
}

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

test('it gives what comes from now on, oldest first, and tells how far it has come', async () => {
  const { duelog, append } = fakeLog();
  const onCaughtUp = jest.fn();
  append(2);
  const { seen } = follow(duelog, {}, { onCaughtUp });
  await jest.advanceTimersByTimeAsync(100);
  append(3);
  await jest.advanceTimersByTimeAsync(2_000);
  expect(seen).toEqual([3, 4, 5]);
  expect(onCaughtUp).toHaveBeenLastCalledWith('5');
});

test('a backlog longer than it holds comes once and in order, though the log grows and requests fail', async () => {
  let count = 0;
  const { duelog, append, requests } = fakeLog(() => {
    if (++count <= 40) append(1);
    if (count % 7 === 0) return count % 2 ? problem(503, 'unavailable') : new Error('refused');
  });
  append(2_500);
  const onDrop = jest.fn();
  const { seen } = follow(duelog, { since: '1' }, { onDrop });
  await jest.advanceTimersByTimeAsync(10_000);
  expect(seen).toEqual(range(2, 2_540));
  expect(onDrop.mock.calls.slice(0, 2).map(([{ code }]) => code)).toEqual(['unavailable', 'unreachable']);
  expect(requests.filter(({ url }) => url.includes('cursor=200&')).length).toBeGreaterThan(1);
});

test('it reads on through pages in which the filter finds nothing', async () => {
  const { duelog, append } = fakeLog();
  append(1);
  append(4 * SEARCHED_COMMITS, 'Other');
  const { seen } = follow(duelog, { since: '0', type: 'Kept' });
  await jest.advanceTimersByTimeAsync(2_000);
  expect(seen).toEqual([1]);
});

test('it outlasts an outage of any length', async () => {
  let isDown = true;
  const { duelog, append } = fakeLog(() => (isDown ? new Error('refused') : undefined));
  const { seen } = follow(duelog, { since: '0' });
  append(2);
  await jest.advanceTimersByTimeAsync(600_000);
  isDown = false;
  await jest.advanceTimersByTimeAsync(10_000);
  expect(seen).toEqual([1, 2]);
});

test.each([
  ['between two looks', () => undefined],
  ['during a request', () => new Promise(() => {})],
  ['during an outage', () => new Error('refused')],
])('an abort %s ends it quietly, and leaves no timer', async (_when, interfere) => {
  const { ended, stop } = follow(fakeLog(interfere).duelog);
  await jest.advanceTimersByTimeAsync(1_200);
  stop();
  expect(await ended).toBeUndefined();
  expect(jest.getTimerCount()).toBe(0);
});

test('a wrong key is thrown', async () => {
  const { ended } = follow(fakeLog(() => problem(401, 'unauthenticated')).duelog);
  expect(await ended).toMatchObject({ code: 'unauthenticated' });
});

test('a backlog without end is thrown, not gathered', async () => {
  const endless = fakeLog(() => json({ items: [{}], nextCursor: '0', latest: '9' }));
  expect(await follow(endless.duelog, { since: '0' }).ended).toMatchObject({ code: 'too_far_behind' });
});
