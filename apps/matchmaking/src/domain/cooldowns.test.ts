import { findEvent } from '@duelog/contracts';
import { describe, expect, test } from '@jest/globals';
import { challenged, chess, CLOCK, dice, ending, entrant, later, SOON, start } from '../testing/given.js';
import { sendChallenge } from './challenges.js';
import { closeChallenge } from './seat.js';
import { releaseSeats } from './seating.js';
import { canBeDrawn } from './start-match.js';
import { openTicket } from './tickets.js';

/** Cy and Ann, after Cy started a match against Ann that was aborted for this reason. */
function afterMatch(abortReason) {
  const started = start([entrant('cy'), entrant('ann')]);
  const seats = ['cy', 'ann'].map((id) => entrant(id, started).seat);
  const events = [...started, ...releaseSeats(seats, ending(abortReason), CLOCK)];
  return ['cy', 'ann'].map((id) => entrant(id, events));
}

function afterChallenge(status) {
  const sent = challenged('cy', 'ann');
  return [
    entrant('cy', [sent, ...closeChallenge(entrant('cy', [sent]).seat, 'to-ann', status)]),
    entrant('ann'),
  ];
}

/** The refusals of a start, a challenge and a start in another game, and whether a random draw may give the other. */
const approaches = (asker, other, clock = CLOCK) => [
  start([asker, other], clock).refused,
  sendChallenge(asker, other, chess, { challengeId: 'new', expiresAt: SOON }, clock).refused,
  start([asker, other], { ...clock, game: dice }).refused,
  canBeDrawn(other, asker, chess, clock),
];
const OPEN = [undefined, undefined, undefined, true];

describe.each([
  ['match', afterMatch('declined')],
  ['challenge', afterChallenge('declined')],
])('a declined %s', (_offer, [cy, ann]) => {
  test('closes every way to that player for ten minutes', () => {
    expect(approaches(cy, ann, later(599_999))).toEqual([...Array(3).fill('recently_declined'), false]);
    expect(approaches(cy, ann, later(600_000))).toEqual(OPEN);
  });

  test('binds neither the one who declined, nor the asker towards others', () => {
    expect([approaches(ann, cy), approaches(cy, entrant('bob'))]).toEqual([OPEN, OPEN]);
  });

  test.each(['challenge', 'queue', 'referee'])('does not stop a start by %s', (startedBy) => {
    expect(start([cy, ann], { startedBy })).toMatchObject([{ type: 'MatchStarted' }]);
  });
});

test('a withdrawal, a lapse and an abort by the referee are no declines', () => {
  for (const [cy, ann] of [afterChallenge('withdrawn'), afterChallenge('expired'), afterMatch('referee')])
    expect(approaches(cy, ann)).toEqual(OPEN);
});

describe('a dispute', () => {
  const [cy, ann] = afterMatch('disputed');
  const avoidedBy = (player, clock) =>
    findEvent(openTicket(player, dice, { ticketId: 'new', rating: 1500 }, clock), 'TicketOpened').avoids;

  test("goes into both players' tickets for ten minutes, in any game", () => {
    const until = '2026-01-01T00:10:00.000Z';
    expect([avoidedBy(cy, CLOCK), avoidedBy(ann, CLOCK), avoidedBy(ann, later(600_000))]).toEqual([
      [{ playerId: 'ann', until }],
      [{ playerId: 'cy', until }],
      undefined,
    ]);
  });

  test('keeps the two out of the random draw, but lets them choose each other', () => {
    expect(approaches(ann, cy)).toEqual([undefined, undefined, undefined, false]);
  });
});
