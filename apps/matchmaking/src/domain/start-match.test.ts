import { given } from '@duelog/event-store/testing';
import { describe, expect, test } from '@jest/globals';
import { challenged, chess, dice, entrant, NOW_MS, playing, queued, start } from '../testing/given.js';
import { recentStarts, rivalryId, rivalryStream } from './rivalry.js';
import { setDirectMatches } from './seat.js';
import { barSeat } from './seating.js';

const [ann, bob] = [entrant('ann'), entrant('bob')];
const shy = entrant('bob', setDirectMatches(bob.seat, false));

test('a match starts with the asker as side 1, and a deadline', () => {
  expect(start([ann, bob])).toMatchObject([
    {
      type: 'MatchStarted',
      data: {
        sides: [{ playerId: 'ann' }, { playerId: 'bob' }],
        resolved: false,
        ranked: true,
        expiresAt: '2026-01-01T01:00:00.000Z',
      },
    },
  ]);
});

test.each([
  ['self_match', [ann, ann], {}],
  ['player_offline', [ann, entrant('bob', [], { online: false })], {}],
  ['player_offline', [ann, entrant('bob', barSeat(bob.seat, 'player_banned', 5))], { game: dice }],
  ['player_busy', [entrant('ann', playing('ann')), bob], {}],
  ['player_busy', [ann, entrant('bob', playing('bob'))], { startedBy: 'referee' }],
  ['no_loadout', [ann, entrant('bob', [], { kit: null })], { game: dice }],
  ['challenge_required', [ann, shy], {}],
  ['challenge_required', [ann, bob], { game: { ...chess, directMatches: false } }],
])('a start is refused with %s (%#)', (refused, sides, terms) => {
  expect(start(sides, terms)).toMatchObject({ refused });
});

test.each(['challenge', 'queue', 'referee'])('a start by %s needs no direct matches', (startedBy) => {
  expect(start([ann, shy], { startedBy, game: { ...chess, directMatches: false } })).toMatchObject([
    { type: 'MatchStarted' },
  ]);
});

test('the defender of a simulated battle need not be online', () => {
  expect(start([ann, entrant('bob', [], { online: false })], { game: dice })).toMatchObject([
    { data: { resolved: true } },
  ]);
});

test('a seat is worth waiting for only if nothing but simulated battles is in the way', () => {
  const inBattle = entrant('ann', playing('ann', dice));
  expect(start([inBattle, bob])).toMatchObject({ briefly: true });
  expect(start([inBattle, entrant('bob', playing('bob'))])).toMatchObject({ briefly: false });
});

test('the bot takes no seat, and its match is unranked', () => {
  const [{ data }] = start([ann, { loadout: { faces: 20 } }], { game: { ...dice, directMatches: false } });
  expect(data).toMatchObject({
    ranked: false,
    unrankedReason: 'bot',
    sides: [{}, { playerId: null, loadout: { faces: 20 } }],
  });
});

describe('tickets', () => {
  const waiting = [entrant('ann', [queued('ann')]), entrant('bob', [queued('bob')])];
  const closed = (terms) =>
    start(waiting, terms)
      .slice(1)
      .map(({ data }) => [data.playerId, data.status, data.matchId]);

  test('are matched in the commit that starts their match', () => {
    expect(closed({ startedBy: 'queue' })).toEqual([
      ['ann', 'matched', 'match'],
      ['bob', 'matched', 'match'],
    ]);
  });

  test('lapse when their players start another match', () => {
    expect(closed({})).toEqual([
      ['ann', 'expired', null],
      ['bob', 'expired', null],
    ]);
  });

  test('of a defender in a simulated battle keep waiting', () => {
    expect(closed({ game: dice })).toEqual([['ann', 'expired', null]]);
  });
});

describe('the repeat limit', () => {
  test('unranks the match after the last one allowed', () => {
    const reason = (count) => start([ann, bob], { repeats: { count, limit: 20 } })[0].data.unrankedReason;
    expect([reason(19), reason(20)]).toEqual([null, 'repeat_limit']);
  });

  test('counts starts from either side, for 24 hours', () => {
    const repeats = { count: 0, limit: 20 };
    const rivalry = given(
      rivalryStream,
      rivalryId(['bob', 'ann']),
      start([ann, bob], { repeats }),
      start([bob, ann], { repeats }),
      start([ann, bob], { startedBy: 'queue' }),
    );
    expect([86_399_999, 86_400_000].map((laterMs) => recentStarts(rivalry, NOW_MS + laterMs).length)).toEqual(
      [2, 0],
    );
  });
});

test('a match closes the challenges between its two players in its game, and no others', () => {
  const inDice = {
    type: 'ChallengeSent',
    data: { ...challenged('bob', 'ann').data, challengeId: 'dice', game: 'dice' },
  };
  const sides = [
    entrant('ann', [challenged('ann', 'bob'), challenged('ann', 'cy')]),
    entrant('bob', [challenged('bob', 'ann'), inDice]),
  ];
  const closed = (terms) =>
    start(sides, terms)
      .slice(1)
      .map(({ data }) => [data.challengeId, data.status, data.matchId]);
  expect(closed({ startedBy: 'challenge', challengeId: 'to-bob' })).toEqual([
    ['to-bob', 'accepted', 'match'],
    ['to-ann', 'expired', null],
  ]);
  expect(closed({ startedBy: 'referee' })).toEqual([
    ['to-bob', 'expired', null],
    ['to-ann', 'expired', null],
  ]);
});
