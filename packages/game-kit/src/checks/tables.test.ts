import { expect, test } from '@jest/globals';
import { checkGame } from '../check-game.js';
import { bidding, counting, hosted } from '../testing/hosted.js';

const check = (game, options) => checkGame(game, { rounds: 12, timeLimitMs: 60_000, ...options });
const faults = (...given) =>
  check(...given).flatMap(({ check, passed, detail }) => (passed ? [] : `${check}: ${detail}`));

/** One turn, after which side 1 has won `percent` times in 100. */
const lottery = (toMove, percent) =>
  hosted({
    setup: () => ({}),
    toMove: () => toMove,
    play: (_state, _moves, random) => ({ lot: random.int(0, 99_999) }),
    result: ({ lot }) => (lot === undefined ? null : lot < percent * 1_000 ? 1 : 2),
  });

test('a sound game passes every check', () => {
  expect(check(hosted()).map(({ check, passed, detail }) => [check, passed, detail])).toEqual([
    ['contract', true, expect.any(String)],
    ['termination', true, expect.stringMatching(/^each of 12 matches ended within [45] turns$/)],
    ['determinism', true, expect.any(String)],
    ['size', true, 'the largest state or view is 20 of 65536 bytes'],
    ['side bias', true, expect.stringMatching(/^taking turns, /)],
  ]);
  expect(faults(hosted(bidding))).toEqual([]);
});

test('with no list of moves the bot plays, and one match played again and again is no bias', () => {
  expect(check(hosted({ legalMoves: undefined, bot: () => 1 }), { rounds: 50 }).at(-1)).toEqual({
    check: 'side bias',
    passed: true,
    detail: 'taking turns, side 1 won 1 and side 2 won 0',
  });
});

test.each([
  [[1], 70, true],
  [[1], 5, false],
  [[1, 2], 70, false],
])('with %j to move, side 1 winning %d in 100 passes: %s', (toMove, percent, passed) => {
  expect(check(lottery(toMove, percent), { rounds: 200 }).at(-1)).toMatchObject({
    check: 'side bias',
    passed,
  });
});

test('a game of one move, which always wins, is biased', () => {
  const rigged = hosted({ play: () => 'won', result: (state) => (state === 'won' ? 1 : null) });
  expect(faults(rigged, { rounds: 100 })).toEqual([expect.stringMatching(/^side bias/)]);
});

test('an endless loop is interrupted', () => {
  const play = () => {
    for (;;);
  };
  expect(faults(hosted({ play }), { timeLimitMs: 200 })).toEqual([
    'termination: in round 1, it was still running after 200 ms',
  ]);
});

let calls = 0;

test.each([
  ['never ends', 'termination: .* after 2000 turns', { result: () => null }],
  ['uses Math.random', 'determinism: .*Math.random', { view: () => Math.random() }],
  ['reads the date', 'determinism: .*new Date', { view: () => new Date().getFullYear() }],
  ['remembers other matches', 'determinism: .*two different matches', { view: () => calls++ }],
  ['has a huge state', 'size: .*The state is over', { play: () => 'x'.repeat(70_000) }],
  ['has a huge view', 'size: .*A view is over', { view: () => 'x'.repeat(70_000) }],
  ['has no moves to try', 'contract: .*legalMoves or turns.bot', { legalMoves: undefined }],
  ['refuses a move that it lists', 'contract: .*legalMoves gave .*: No', { refuse: () => 'No.' }],
  ['lists a malformed move', 'contract: .*legalMoves gave "1"', { legalMoves: () => ['1'] }],
  ['has a bot that cheats', 'contract: .*the bot gave 5', { bot: () => 5 }],
  ['gives no result for a flag', 'contract: .*flagResult gave', { flagResult: () => 3 }],
  ['writes no notation', 'contract: .*notation.write', { notation: { mediaTypes: [], write: () => 1 } }],
  ['pays a fraction', 'contract: .*rewards gave', counting, { rewards: () => [{ side: 1, cents: 0.5 }] }],
  ['has no loadout to try', 'contract: .*sampleLoadout or a bot', counting, { profileFrom: 'stefamon' }],
])('a game that %s fails', (...[, fault, turns, rest]) => {
  expect(faults(hosted(turns, rest))).toEqual([expect.stringMatching(new RegExp(`^${fault}`))]);
});
