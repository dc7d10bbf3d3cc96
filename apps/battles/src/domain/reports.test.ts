import { describe, expect, test } from '@jest/globals';
import { chess, matchAfter, minutes, NOW_MS, opened } from '../testing/given.js';
import { correctResult } from './corrections.js';
import { disputeStatus } from './disputes.js';
import { ended, resultOf } from './match.js';
import { abortMatch, annotate, enforceDeadline, playerReport, refereeResult } from './reports.js';

const at = (match, minute) => {
  const nowMs = Date.parse(minutes(minute));
  return { nowMs, confirmBy: minutes(minute + 10), finish: (result) => ended(match.terms, result, nowMs) };
};
const report = (match, playerId, result, minute = 1) =>
  playerReport(match, playerId, result, at(match, minute));
const afterReport = (terms, playerId, result, minute) =>
  matchAfter(opened(terms), report(matchAfter(opened(terms)), playerId, result, minute));

/** The result or the reason for aborting, `waits` if the match goes on, or the refusal's code. */
function outcome(verdict) {
  if (verdict.refused) return verdict.refused;
  const ending = verdict.find(({ type }) => type === 'MatchEnded')?.data;
  return ending ? (ending.result ?? ending.abortReason) : 'waits';
}

const fresh = matchAfter(opened());
const claimed = afterReport({}, 'ann', 1);
const over = matchAfter(opened(), ended(fresh.terms, 1, NOW_MS));
const refereed = matchAfter(opened({ startedBy: 'referee' }));

describe("a player's report", () => {
  test.each([
    ['that concedes ends the match', fresh, 'ann', 2, 2],
    ['that claims a win waits', fresh, 'ann', 1, 'waits'],
    ["that agrees with the other's ends the match", afterReport({}, 'ann', 0), 'bob', 0, 0],
    ["that conflicts with the other's aborts the match", claimed, 'bob', 2, 'disputed'],
    ['that concedes is no dispute', afterReport({}, 'ann', 0), 'bob', 1, 1],
    ['cannot be changed', claimed, 'ann', 0, 'already_reported'],
    ['can be turned into a concession', claimed, 'ann', 2, 2],
    ['from a stranger is forbidden', fresh, 'cy', 1, 'forbidden'],
    ["cannot claim the referee's match", refereed, 'ann', 1, 'forbidden'],
    ["can concede the referee's match", refereed, 'ann', 2, 2],
    [
      'cannot claim a game whose results the referee gives',
      matchAfter(opened({}, { ...chess, results: 'referee' })),
      'ann',
      0,
      'forbidden',
    ],
    [
      'cannot draw a game without draws',
      matchAfter(opened({}, { ...chess, draws: false })),
      'ann',
      0,
      'draw_not_allowed',
    ],
    ['of another result after the end is refused', over, 'bob', 2, 'match_over'],
  ])('%s', (_rule, match, playerId, result, expected) => {
    expect(outcome(report(match, playerId, result))).toBe(expected);
  });

  test('that is repeated changes nothing', () => {
    expect([report(claimed, 'ann', 1), report(over, 'bob', 1)]).toEqual([[], []]);
  });
});

test("the referee's result overrides a report, and is given once", () => {
  expect(outcome(refereeResult(claimed, 2, at(claimed, 2)))).toBe(2);
  expect(refereeResult(over, 1, at(over, 2))).toEqual([]);
  expect(outcome(refereeResult(over, 2, at(over, 2)))).toBe('match_over');
});

test("the referee's data is kept even if a concession came first", () => {
  expect(refereeResult(over, 1, at(over, 2), { bringsData: true })).toMatchObject([
    { type: 'MatchAnnotated' },
  ]);
});

describe('a disputed match', () => {
  /** Ann claims her win, and Bob answers with this, in the first minute. */
  function dispute(answer) {
    const events = [opened(), report(fresh, 'ann', 1), report(claimed, 'bob', answer)];
    return (...more) => matchAfter(...events, ...more);
  }
  const DAY = 24 * 60;

  test.each([
    ['is settled if side 1 concedes', 2, 'ann', 2, 2, 2],
    ['is settled if side 2 concedes', 2, 'bob', 1, DAY, 1],
    ["is settled if one takes the other's draw", 0, 'ann', 0, 2, 0],
    ['takes no concession after a day', 2, 'bob', 1, DAY + 1, 'match_over'],
    ['takes no claim again', 2, 'bob', 2, 2, 'match_over'],
    ['takes no draw that the other did not claim', 0, 'bob', 0, 2, 'match_over'],
    ['is not for a stranger to settle', 2, 'cy', 1, 2, 'forbidden'],
  ])('%s', (_rule, answer, playerId, result, minute, expected) => {
    const after = dispute(answer);
    const verdict = report(after(), playerId, result, minute);
    expect(verdict.refused ?? resultOf(after(verdict))).toBe(expected);
  });

  const after = dispute(2);
  const concession = report(after(), 'bob', 1);

  test('is settled once', () => {
    expect(report(after(concession), 'bob', 1)).toEqual([]);
    expect(outcome(report(after(concession), 'ann', 2))).toBe('match_over');
  });

  test('gives the operator the last word, before a concession or after', () => {
    const correction = correctResult(after(), 0, chess);
    expect(outcome(report(after(correction), 'bob', 1))).toBe('match_over');
    expect(
      [after(), after(concession), after(correction), after(concession, correction)].map(disputeStatus),
    ).toEqual(['unsettled', 'conceded', 'corrected', 'corrected']);
  });

  test('is the only kind of aborted match that can be conceded', () => {
    const declined = matchAfter(opened(), abortMatch(fresh, 'bob', NOW_MS));
    expect(outcome(report(declined, 'ann', 2))).toBe('match_over');
  });
});

describe('an abort', () => {
  test.each([
    ['by the referee is always allowed', claimed, null, 'referee'],
    ['by the player who was put into the match is allowed', fresh, 'bob', 'declined'],
    ['by the player who started it is not', fresh, 'ann', 'forbidden'],
    ['of a queued match is not', matchAfter(opened({ startedBy: 'queue' })), 'bob', 'forbidden'],
    ["after the other's report is still allowed", claimed, 'bob', 'declined'],
    ['after their own report is not', afterReport({}, 'bob', 2), 'bob', 'already_reported'],
    ['after the end is not', over, null, 'match_over'],
  ])('%s', (_rule, match, playerId, expected) =>
    expect(outcome(abortMatch(match, playerId, NOW_MS))).toBe(expected),
  );
});

describe('the deadline', () => {
  test.each([
    ['leaves a match alone before the hour', fresh, 59, 'waits'],
    ['aborts a match with no result after the hour', fresh, 60, 'timeout'],
    ['gives the other side ten minutes', afterReport({ startedBy: 'queue' }, 'bob', 2), 10, 'waits'],
    ['then ends a queued match as reported', afterReport({ startedBy: 'queue' }, 'bob', 2), 11, 2],
    ['and a challenge too', afterReport({ startedBy: 'challenge' }, 'ann', 0), 11, 0],
    ['but aborts any other', claimed, 11, 'unconfirmed'],
    [
      'is not won by a claim in the last minute',
      afterReport({ startedBy: 'queue' }, 'bob', 2, 59),
      70,
      'timeout',
    ],
    ['leaves an ended match alone', over, 99, 'waits'],
  ])('%s', (_rule, match, minute, expected) =>
    expect(outcome(enforceDeadline(match, at(match, minute)))).toBe(expected),
  );
});

test('data can be attached until the match ends', () => {
  expect(annotate(fresh, ['data'])).toEqual([
    { type: 'MatchAnnotated', data: { matchId: 'match', fields: ['data'] } },
  ]);
  expect(outcome(annotate(over, ['data']))).toBe('match_over');
});
