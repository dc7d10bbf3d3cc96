import { expect, test } from '@jest/globals';
import { duelCorner, teamCorner } from './scenes.js';

const battle = [
  { type: 'enter', side: 1, slot: 0 },
  { type: 'enter', side: 2, slot: 0 },
  { type: 'defend', side: 2, slot: 0, blocked: 20 },
  { type: 'attack', side: 1, slot: 0, target: 0, damage: 10, lifeLeft: 0 },
  { type: 'faint', side: 2, slot: 0 },
  { type: 'enter', side: 2, slot: 1 },
  { type: 'attack', side: 2, slot: 1, target: 0, damage: 60, lifeLeft: 0, critical: true },
  { type: 'faint', side: 1, slot: 0 },
  { type: 'victory', side: 2, slot: 1 },
];
const cornersAt = (step) => [
  teamCorner(1, [50], battle.slice(0, step)),
  teamCorner(2, [10, 30], battle.slice(0, step)),
];

test('the ring is empty until a creature enters', () => {
  expect(cornersAt(1).map(({ slot }) => slot)).toEqual([0, null]);
});

test('a blow wounds only its target, and shows the defence before it', () => {
  expect(cornersAt(4)).toEqual([
    { slot: 0, lives: [50], pose: 'attack' },
    { slot: 0, lives: [0, 30], pose: 'hit', wound: { damage: 10, critical: false, softened: true } },
  ]);
  expect(cornersAt(7)[0].wound).toEqual({ damage: 60, critical: true, softened: false });
});

test('the loser stays down while the winner cheers', () => {
  expect(cornersAt(battle.length)).toEqual([
    { slot: 0, lives: [0], pose: 'faint' },
    { slot: 1, lives: [0, 30], pose: 'victory' },
  ]);
});

test("a duelist's hp is what the rival's last strike left", () => {
  const strikes = [
    { type: 'strike', side: 1, damage: 25, hpLeft: 125 },
    { type: 'strike', side: 2, damage: 50, hpLeft: 50 },
  ];
  expect(duelCorner(1, 100, strikes.slice(0, 1))).toMatchObject({ lives: [100], pose: 'attack' });
  expect(duelCorner(1, 100, strikes)).toMatchObject({ lives: [50], pose: 'hit' });
  expect(duelCorner(2, 150, strikes)).toMatchObject({ lives: [125], pose: 'attack' });
});
