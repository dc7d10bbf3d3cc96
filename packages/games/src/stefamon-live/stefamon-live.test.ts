import { createRandom } from '@duelog/game-kit';
import { expect, test } from '@jest/globals';
import { BUILT_IN_CATALOGUE } from '../stefamon/built-in-catalogue.js';
import { createStefamonLive } from './stefamon-live.js';
import { FATIGUE_TURN } from './turn.js';

const { turns, rewards } = createStefamonLive(BUILT_IN_CATALOGUE);
const [attack, special, guard] = ['attack', 'special', 'guard'].map((type) => ({ type }));
const switchTo = (slot) => ({ type: 'switch', slot });
const ordered = (...order) => ({ type: 'order', order });

/** Luck is always 100%, so a plain blow takes 50 of these creatures' 100 life. */
const even = { ...createRandom('1'), int: () => 100 };
const team = (speed) =>
  Array(3).fill({ life: 100, attack: 50, defense: 50, intelligence: 50, power: 50, speed });
const start = () => turns.setup([2, 1].map((speed) => ({ loadout: { team: team(speed) }, bot: false })));
const playFrom = (state, ...pairs) =>
  pairs.reduce((before, [one, two]) => turns.play(before, { 1: one, 2: two }, even), state);
const after = (...pairs) => playFrom(start(), [ordered(0, 1, 2), ordered(0, 2, 1)], ...pairs);
const lifeOf = ({ sides }) => sides.map(({ team, active }) => team[active].lifeLeft);

test.each([
  [attack, attack, [50, 50]],
  [attack, special, [75, 50]],
  [attack, guard, [50, 88]],
  [attack, switchTo(1), [100, 50]],
  [special, special, [25, 25]],
  [special, guard, [100, 25]],
  [special, switchTo(1), [100, 100]],
  [guard, guard, [100, 100]],
])('%j against %j leaves %j life, from either side', (one, other, life) => {
  expect(lifeOf(after([one, other]))).toEqual(life);
  expect(lifeOf(after([other, one])).reverse()).toEqual(life);
});

test('the faster strikes first, a creature that faints does not strike, and the next in its order enters', () => {
  expect(after([attack, attack], [attack, attack]).events).toEqual([
    { type: 'attack', side: 1, slot: 0, target: 0, damage: 50, lifeLeft: 0 },
    { type: 'faint', side: 2, slot: 0 },
    { type: 'enter', side: 2, slot: 2 },
  ]);
});

test('a counter follows the attack that it answers, however fast the guard', () => {
  expect(after([guard, attack]).events).toEqual([
    { type: 'guard', side: 1, slot: 0 },
    { type: 'attack', side: 2, slot: 0, target: 0, damage: 12, lifeLeft: 88, weakened: true },
    { type: 'counter', side: 1, slot: 0, target: 0, damage: 50, lifeLeft: 50 },
  ]);
});

test('a special move misses a creature that leaves', () => {
  expect(after([special, switchTo(1)]).events).toEqual([
    { type: 'withdraw', side: 2, slot: 0 },
    { type: 'enter', side: 2, slot: 1 },
    { type: 'miss', side: 1, slot: 0 },
  ]);
});

test('equal teams that only guard tire, and the faster wins', () => {
  const guarding = (count) => after(...Array(count).fill([guard, guard]));
  expect(lifeOf(guarding(FATIGUE_TURN - 1))).toEqual([100, 100]);
  expect(lifeOf(guarding(FATIGUE_TURN))).toEqual([75, 75]);
  expect(turns.result(guarding(FATIGUE_TURN + 11))).toBe(1);
});

test("a side's order shows to that side alone", () => {
  const [one, other] = [ordered(0, 2, 1), ordered(0, 1, 2)].map((order) =>
    playFrom(start(), [ordered(1, 0, 2), order], [attack, guard]),
  );
  for (const viewer of [1, null]) expect(turns.view(one, viewer)).toEqual(turns.view(other, viewer));
  expect(turns.view(one, 2).sides.map(({ order }) => order)).toEqual([null, [0, 2, 1]]);
});

test('the first move is an order that names each slot once', () => {
  for (const move of [attack, ordered(0, 1), ordered(0, 1, 1), ordered(0, 1, 3), ordered(0, 1, 2, 2)]) {
    expect(turns.refuse(start(), 1, move)).toContain('[0,1,2] in any order');
  }
  expect(turns.refuse(start(), 1, ordered(2, 1, 0))).toBeNull();
  expect(turns.legalMoves(start(), 1)).toEqual([ordered(0, 1, 2), ordered(1, 0, 2), ordered(2, 0, 1)]);
});

test('later moves are the listed ones: no new order, and no switch to the fainted, the active or nobody', () => {
  const state = after([attack, attack], [attack, attack]);
  const all = [attack, special, guard, ...[0, 1, 2, 3].map(switchTo), ordered(0, 1, 2)];
  const allowed = all.filter((move) => !turns.refuse(state, 2, move));
  expect(allowed).toEqual([attack, special, guard, switchTo(1)]);
  expect(turns.legalMoves(turns.view(state, 2), 2)).toEqual(allowed);
});

test('the winner earns 25.00 against a player, and 10.00 against the bot', () => {
  expect(rewards([{ bot: false }, { bot: false }], 2)).toEqual([{ side: 2, cents: 2_500 }]);
  expect(rewards([{ bot: false }, { bot: true }], 1)).toEqual([{ side: 1, cents: 1_000 }]);
});
