import { expect, test } from '@jest/globals';
import { awaitedMatch, EMPTY_SEAT, seatAfter } from './seat.js';

const event = (type, data) => ({ type, data });
const after = (...events) => events.reduce(seatAfter, EMPTY_SEAT);
const opened = (id) => event('ticket.opened', { id, status: 'waiting' });

test('the end of a replaced ticket leaves the new one waiting', () => {
  expect(after(opened('a'), opened('b'), event('ticket.cancelled', { id: 'a' })).ticket.id).toBe('b');
});

test('a challenge that is heard of twice shows once, until it closes', () => {
  const heard = [
    event('state', { ticket: null, challenges: [{ id: 'c' }] }),
    event('challenge.received', { id: 'c' }),
  ];
  expect(after(...heard).challenges).toEqual([{ id: 'c' }]);
  expect(after(...heard, event('challenge.closed', { id: 'c' })).challenges).toEqual([]);
});

test('a ticket matched while nobody listened opens its match, and an old one does not', () => {
  const state = event('state', { ticket: { id: 'a', status: 'matched', matchId: 'm' }, challenges: [] });
  expect(awaitedMatch(after(opened('a')), state)).toBe('m');
  expect(awaitedMatch(EMPTY_SEAT, state)).toBeNull();
  expect(after(opened('a'), state).ticket).toBeNull();
});
