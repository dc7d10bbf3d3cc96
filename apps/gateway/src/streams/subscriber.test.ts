import { expect, test } from '@jest/globals';
import { eventText, MAX_BACKLOG_BYTES } from './event-stream.js';
import { Subscriber } from './subscriber.js';

function subscribe() {
  const sent = [];
  const note = (text) => sent.push(/^event: (.*)/.exec(text)[1]);
  const stream = {
    frame: eventText,
    begin: (_, text) => note(text),
    send: note,
    end: () => sent.push('end'),
  };
  return { sent, subscriber: new Subscriber(stream, { playerId: 'a' }, 'en') };
}

test('the state comes first, then exactly the pushes that it does not hold', () => {
  const { sent, subscriber } = subscribe();
  subscriber.push({ source: 'battles', position: 5 }, 'held by the state', {});
  subscriber.push({ source: 'battles', position: 6 }, 'early', {});
  expect(sent).toEqual([]);
  subscriber.begin(undefined, {}, { battles: 5, matchmaking: 9 });
  subscriber.push({ source: 'matchmaking', position: 9 }, 'from a tail that lags', {});
  subscriber.push({ source: 'matchmaking', position: 10 }, 'later', {});
  expect(sent).toEqual(['state', 'early', 'later']);
});

test('pushes do not pile up without bound behind a slow opening', () => {
  const { sent, subscriber } = subscribe();
  subscriber.push({ source: 'battles', position: 1 }, 'huge', 'x'.repeat(MAX_BACKLOG_BYTES));
  expect(sent).toEqual(['end']);
});

test('of two copies of a table, only the newer goes out', () => {
  const { sent, subscriber } = subscribe();
  subscriber.begin(undefined, {}, {});
  for (const version of [2, 1, 2, 3]) subscriber.pushTable({ matchId: 'm', version });
  expect(sent).toEqual(['state', 'table', 'table']);
});
