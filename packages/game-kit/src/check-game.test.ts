import { expect, test } from '@jest/globals';
import { checkGame } from './check-game.js';
import { defineGame } from './define-game.js';

const ending = (result) => ({ result, log: [{ type: 'victory', side: result }] });

function check(rules, options) {
  const resolve = (_, random) => ending(random.int(1, 2));
  const game = defineGame({ id: 'toss', name: 'Toss', resolve, ...rules });
  return checkGame(game, { rounds: 300, timeLimitMs: 60_000, ...options });
}

const faults = (...given) =>
  check(...given).flatMap(({ check, passed, detail }) => (passed ? [] : `${check}: ${detail}`));

test('a fair toss passes every check', () => {
  expect(check({}).map(({ check, passed }) => [check, passed])).toEqual([
    ['contract', true],
    ['termination', true],
    ['determinism', true],
    ['side bias', true],
    ['side bias', true],
  ]);
});

test('a reported game has nothing to check', () => {
  expect(check({ resolve: undefined })).toEqual([]);
});

test('an endless loop is interrupted', () => {
  const resolve = () => {
    for (;;);
  };
  expect(faults({ resolve }, { timeLimitMs: 200 })).toEqual([
    'termination: in round 1, it was still running after 200 ms',
  ]);
});

test.each([
  ['Math.random', () => Math.random()],
  ['Date.now', () => Date.now()],
])('a call of %s is caught, and the function is given back', (name, call) => {
  expect(faults({ resolve: () => ending(call() >= 0 ? 1 : 2) })).toEqual([
    expect.stringContaining(`determinism: in round 1, it calls ${name}`),
  ]);
  expect(call).not.toThrow();
});

test('state kept between battles is caught', () => {
  let battles = 0;
  expect(faults({ resolve: () => ending((battles++ % 2) + 1) })).toEqual([
    expect.stringMatching(/^determinism: .* two different battles/),
  ]);
});

test('giving every tie to side 1 is bias, however rare ties are', () => {
  const rules = {
    sampleLoadout: (random) => random.int(1, 1_000_000),
    resolve: ([one, two]) => ending(one.loadout >= two.loadout ? 1 : 2),
  };
  expect(faults(rules)).toEqual(['side bias: with equal loadouts, side 1 won 300 and side 2 won 0']);
});

test('an edge for side 2 is bias', () => {
  const resolve = (_, random) => ending(random.chance(7, 10) ? 2 : 1);
  expect(faults({ resolve })).toEqual(Array(2).fill(expect.stringMatching(/^side bias/)));
});

test.each([
  ['throws', { resolve: ([one]) => one.loadout.missing }, 'TypeError'],
  ['has no sentence for an entry', { describe: () => undefined }, 'no sentence in en for "victory"'],
  ['has no loadout to try', { profile: { actions: {}, loadout: () => 1 } }, 'sampleLoadout or a bot'],
  ['changes a loadout', { bot: () => ({ hp: 2 }), resolve: ([one]) => ending(--one.loadout.hp) }, 'a copy'],
])('a game that %s breaks the contract', (_, rules, cause) => {
  expect(faults(rules)).toEqual([expect.stringMatching(new RegExp(`^contract: .*${cause}`))]);
});
