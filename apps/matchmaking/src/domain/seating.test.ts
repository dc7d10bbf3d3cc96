import { describe, expect, test } from '@jest/globals';
import { challenged, chess, dice, entrant, NOW_MS, playing, queued, SOON } from '../testing/given.js';
import { MAX_OPEN_CHALLENGES, sendChallenge } from './challenges.js';
import { closeTicket, releaseSeats } from './seat.js';
import { barSeat, unbarSeat } from './seating.js';
import { cancelTicket, lapseTicketOffline, openTicket } from './tickets.js';

const seat = (...events) => entrant('ann', events.flat()).seat;
const types = (events) => events.map(({ type }) => type);

test('a release frees only the match that it names', () => {
  expect(releaseSeats([seat(playing('ann'))], 'earlier')).toEqual([
    { type: 'SeatsReleased', data: { matchId: 'earlier', playerIds: ['ann'] } },
  ]);
  expect(releaseSeats([seat(playing('ann'))], 'long-ago')).toEqual([]);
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
  const ticket = { ticketId: 'new', rating: 1500, expiresAt: SOON };
  const waiting = entrant('ann', [queued('ann')]);

  test('for the same game keeps its place', () => expect(openTicket(waiting, chess, ticket)).toEqual([]));

  test('for another game replaces it', () => {
    expect(types(openTicket(waiting, dice, ticket))).toEqual(['TicketClosed', 'TicketOpened']);
  });

  test('is refused to a player in a match', () => {
    expect(openTicket(entrant('ann', playing('ann')), chess, ticket)).toMatchObject({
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

describe('a challenge', () => {
  const send = (events, nowMs = NOW_MS) =>
    sendChallenge(entrant('ann', events), entrant('bob'), chess, {
      challengeId: 'to-bob',
      expiresAt: SOON,
      nowMs,
    });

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
