import { describe, expect, test } from '@jest/globals';
import {
  challenged,
  chess,
  CLOCK,
  dice,
  ending,
  entrant,
  later,
  NOW_MS,
  playing,
  queued,
  SOON,
  start,
} from '../testing/given.js';
import { MAX_OPEN_CHALLENGES, sendChallenge } from './challenges.js';
import { closeTicket } from './seat.js';
import { barSeat, lapseOffers, releaseSeats, unbarSeat } from './seating.js';
import { cancelTicket, lapseTicketOffline, openTicket } from './tickets.js';

const seat = (...events) => entrant('ann', events.flat()).seat;
const types = (events) => events.map(({ type }) => type);

test('a release frees only the match that it names', () => {
  const release = (matchId) =>
    releaseSeats([seat(playing('ann'))], ending(null, ['ann', 'other'], matchId), CLOCK);
  expect(release('earlier')).toEqual([
    { type: 'SeatsReleased', data: { matchId: 'earlier', playerIds: ['ann'] } },
  ]);
  expect(release('long-ago')).toEqual([]);
});

describe('a bar', () => {
  test('names the running match, and ends the ticket and the challenges', () => {
    const events = barSeat(seat(playing('ann'), queued('ann'), challenged('ann', 'bob')), 'player_banned', 5);
    expect(types(events)).toEqual(['SeatBarred', 'TicketClosed', 'ChallengeClosed']);
    expect(events[0].data.matchId).toBe('earlier');
  });

  test('that arrives again after the unban does nothing', () => {
    const barred = barSeat(seat(), 'player_banned', 5);
    expect(barSeat(seat(barred, unbarSeat(seat(barred), 6)), 'player_banned', 5)).toEqual([]);
  });
});

describe('a ticket', () => {
  const ticket = { ticketId: 'new', rating: 1500 };
  const waiting = entrant('ann', [queued('ann')]);

  test('for the same game keeps its place', () =>
    expect(openTicket(waiting, chess, ticket, CLOCK)).toEqual([]));

  test('for another game replaces it', () => {
    expect(types(openTicket(waiting, dice, ticket, CLOCK))).toEqual(['TicketClosed', 'TicketOpened']);
  });

  test('is refused to a player in a match', () => {
    expect(openTicket(entrant('ann', playing('ann')), chess, ticket, CLOCK)).toMatchObject({
      refused: 'player_busy',
    });
  });

  test('is cancelled or matched, never both', () => {
    expect(cancelTicket(seat(queued('ann'), closeTicket(waiting.seat, 'matched', 'match')))).toMatchObject({
      refused: 'ticket_matched',
    });
    expect(closeTicket(seat(queued('ann'), cancelTicket(waiting.seat)), 'matched', 'match')).toEqual([]);
  });

  test('lapses at a logout, but not at one from before it was opened', () => {
    expect([9, 11].map((position) => types(lapseTicketOffline(waiting.seat, position)))).toEqual([
      [],
      ['TicketClosed'],
    ]);
  });
});

describe('a ticket that gave way to a match that its player did not ask for', () => {
  const pulledIn = (terms = {}) => [
    queued('ann'),
    ...start([entrant('cy'), entrant('ann', [queued('ann')])], terms),
  ];
  const ticketAfter = (events, abortReason, clock = CLOCK) =>
    seat(events, releaseSeats([seat(events)], ending(abortReason), clock)).ticket;

  test.each(['declined', 'referee', 'player_deleted'])('is as it was after an abort as %s', (abortReason) => {
    expect(ticketAfter(pulledIn(), abortReason)).toEqual(seat(queued('ann')).ticket);
  });

  test.each([null, 'disputed'])('is gone after a match that was played (%s)', (abortReason) => {
    expect(ticketAfter(pulledIn(), abortReason)).toMatchObject({ status: 'expired', displaced: false });
  });

  test('has its time again after a late decline, and only after a decline', () => {
    expect(ticketAfter(pulledIn(), 'declined', later(60_000))).toMatchObject({
      status: 'waiting',
      expiresAt: '2026-01-01T00:06:00.000Z',
    });
    expect(ticketAfter(pulledIn(), 'unconfirmed', later(60_000)).status).toBe('expired');
  });

  test.each([
    ['cancels it', cancelTicket],
    ['logs out', (held) => lapseTicketOffline(held, 11)],
    ['leaves', (held) => lapseOffers(held, SOON)],
    ['is banned', (held) => barSeat(held, 'player_banned', 11)],
  ])('stays closed if its player %s meanwhile', (_deed, decide) => {
    expect(ticketAfter([...pulledIn(), ...decide(seat(pulledIn()))], 'declined').status).not.toBe('waiting');
  });

  test('is not one that gave way to an accepted challenge', () => {
    expect(ticketAfter(pulledIn({ startedBy: 'challenge' }), 'referee').status).toBe('expired');
  });
});

test('leaving ends the ticket and the challenges from before, and none from after', () => {
  const offering = seat(queued('ann'), challenged('ann', 'bob'));
  expect(types(lapseOffers(offering, SOON))).toEqual(['TicketClosed', 'ChallengeClosed']);
  expect(lapseOffers(offering, '2025-12-31T23:59:59.000Z')).toEqual([]);
});

describe('a challenge', () => {
  const send = (events, nowMs = NOW_MS) =>
    sendChallenge(
      entrant('ann', events),
      entrant('bob'),
      chess,
      {
        challengeId: 'to-bob',
        expiresAt: SOON,
      },
      { ...CLOCK, nowMs },
    );

  test('is sent once while it is open, and again once it has lapsed', () => {
    expect(send([challenged('ann', 'bob')])).toEqual([]);
    expect(send([challenged('ann', 'bob')], Date.parse(SOON))).toEqual([challenged('ann', 'bob')]);
  });

  test('beyond the limit is refused', () => {
    const open = Array.from({ length: MAX_OPEN_CHALLENGES }, (_, index) =>
      challenged('ann', `player-${index}`),
    );
    expect(send(open)).toMatchObject({ refused: 'too_many_challenges' });
  });
});
