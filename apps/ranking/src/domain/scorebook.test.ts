import { expect, test } from '@jest/globals';
import { banned, corrected, day, deleted, ended, registered, season, unbanned } from '../testing/events.js';
import { factsOf, judge, patchesOf } from './match.js';
import { FIRST_RULES, rulesAfter } from './rules.js';
import { Scorebook } from './scorebook.js';

/** Standings by `player board [season]`, and every history entry in order. */
function replay(...events) {
  const [rules, patches] = [rulesAfter(FIRST_RULES, events), patchesOf(events)];
  const book = new Scorebook();
  const entries = [];
  for (const event of events) {
    if (event.type === 'MatchEnded')
      entries.push(...book.applyMatch(judge(factsOf(0, event.data), rules, patches)));
    else if (event.type.startsWith('Player')) book.applyMembership(event);
  }
  const named = book
    .takeChanges(0)
    .map(({ after }) => [[after.playerId, after.board, after.season ?? []].flat().join(' '), after]);
  return { standings: Object.fromEntries(named), entries };
}

test('a new player is on the overall board alone, with 1000 points', () => {
  expect(replay(registered('ann')).standings).toEqual({
    'ann overall': expect.objectContaining({ score: 1000, wins: 0, skill: null, membership: 'listed' }),
  });
});

test('the winner gains a point and the loser loses one, overall and in the game', () => {
  const { standings, entries } = replay(ended('ann', 'bob', 1, { game: 'go' }), ended('bob', 'ann', 2));
  expect(standings).toMatchObject({
    'ann overall': { score: 1002, wins: 2 },
    'ann chess': { score: 1001, wins: 1 },
    'bob chess': { score: 999, losses: 1 },
  });
  expect(entries.slice(2)).toMatchObject([
    {
      playerId: 'bob',
      opponentId: 'ann',
      outcome: 'loss',
      scoreChange: -1,
      scoreAfter: 998,
      ratingAfter: 1338,
    },
    {
      playerId: 'ann',
      outcome: 'win',
      scoreChange: 1,
      scoreAfter: 1002,
      ratingBefore: 1500,
      ratingAfter: 1662,
    },
  ]);
});

test('a draw moves no score, and is rated', () => {
  const { score, draws, skill } = replay(ended('ann', 'bob', 0)).standings['ann chess'];
  expect([score, draws, skill.rating, Math.round(skill.deviation)]).toEqual([1000, 1, 1500, 290]);
});

test('a bot match counts as a win, and moves no score or rating', () => {
  const { standings, entries } = replay(ended('ann', null, 1));
  expect(Object.keys(standings)).toEqual(['ann overall', 'ann chess']);
  expect(standings['ann chess']).toMatchObject({
    score: 1000,
    wins: 1,
    skill: { rating: 1500, deviation: 350 },
  });
  expect(entries).toMatchObject([{ opponentId: 'bot', outcome: 'win', ranked: false, scoreChange: 0 }]);
  expect(entries[0].ratingAfter).toBeUndefined();
});

test.each([
  ['an aborted match', ended('ann', 'bob', null), ['aborted', 'aborted']],
  [
    'a match over the repeat limit',
    ended('ann', 'bob', 1, { unrankedReason: 'repeat_limit' }),
    ['win', 'loss'],
  ],
])('%s is in both histories, and counts for nothing', (_name, match, outcomes) => {
  const { standings, entries } = replay(match);
  expect(standings).toEqual({});
  expect(entries).toMatchObject(outcomes.map((outcome) => ({ outcome, ranked: false, scoreAfter: 1000 })));
});

test("voiding a cheat's match leaves later ratings as if the cheat had never played", () => {
  const [cheated, honest] = [ended('cheat', 'bob', 1), ended('bob', 'cy', 1)];
  const { standings, entries } = replay(cheated, honest, corrected([cheated.data.matchId], null));
  expect(standings).toEqual(replay(honest).standings);
  expect(entries[1]).toMatchObject({ playerId: 'bob', outcome: 'voided', ranked: false });
});

test('the latest correction stands, in the place of its match, even of an aborted one', () => {
  const [disputed, later] = [ended('ann', 'bob', null), ended('ann', 'cy', 2)];
  const corrections = [1, null, 2].map((result) => corrected([disputed.data.matchId], result));
  expect(replay(disputed, later, ...corrections).standings).toEqual(
    replay(ended('ann', 'bob', 2), later).standings,
  );
});

const deviationAfter = (...days) =>
  replay(...days.map((at) => ended('ann', 'bob', 0, { endedAt: day(at) }))).standings['ann chess'].skill
    .deviation;

test('only full idle weeks widen the deviation', () => {
  expect(deviationAfter(0, 6.99)).toBe(deviationAfter(0, 0));
  expect(deviationAfter(0, 7)).toBeGreaterThan(deviationAfter(0, 0));
  expect(deviationAfter(0, 13.99)).toBe(deviationAfter(0, 7));
});

test('a result dated in the past adds no idle weeks, to itself or to the next match', () => {
  expect(deviationAfter(100, 0, 101)).toBe(deviationAfter(0, 0, 0));
});

test('a season counts from its start up to its end, from fresh scores and ratings', () => {
  const at = (days) => ended('ann', 'bob', 1, { endedAt: day(days) });
  const { standings } = replay(
    at(9),
    at(10),
    at(20),
    season('s', day(0), day(99)),
    season('s', day(10), day(20)),
  );
  expect(standings['ann chess s']).toEqual({ ...replay(at(10)).standings['ann chess'], season: 's' });
  expect(standings['ann overall'].score).toBe(1003);
});

test('a registration and a ban give the same standings before a match and after it', () => {
  const [match, accounts] = [ended('ann', 'bob', 1), [registered('ann'), banned('ann')]];
  const { standings } = replay(...accounts, match);
  expect(standings).toEqual(replay(match, ...accounts).standings);
  expect(standings).toMatchObject({
    'ann chess': { membership: 'banned' },
    'bob chess': { membership: 'listed' },
  });
});

test('a deleted player never returns', () => {
  const { standings } = replay(registered('ann'), banned('ann'), deleted('ann'), unbanned('ann'));
  expect(standings['ann overall'].membership).toBe('deleted');
});
