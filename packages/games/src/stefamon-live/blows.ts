import type { Creature } from '../stefamon/creature.js';
import type { Choice } from './state.js';

const { floor, max } = Math;

/** Added to attributes before they are compared, so that the weakest creature can hurt the strongest. */
const BASELINE = 100;
const BASE_DAMAGE = 30;
/** A big creature is a big target: a blow also takes this fraction of its full life. */
const LIFE_PER_EXTRA_DAMAGE = 5;

export interface Blow {
  type: 'attack' | 'special' | 'counter';
  percent: number;
  weakened?: true;
}

const ATTACK: Blow = { type: 'attack', percent: 100 };
const SPECIAL: Blow = { type: 'special', percent: 150 };

/** The blow that a choice deals, by the rival's choice. Guard beats attack, attack special, and special guard. */
export const BLOWS: Record<Choice, Partial<Record<Choice, Blow>>> = {
  attack: {
    attack: ATTACK,
    special: ATTACK,
    guard: { ...ATTACK, percent: 25, weakened: true },
    switch: ATTACK,
  },
  special: { attack: { ...SPECIAL, percent: 50, weakened: true }, special: SPECIAL, guard: SPECIAL },
  guard: { attack: { type: 'counter', percent: 100 } },
  switch: {},
};

export function baseDamageTo(target: Creature): number {
  return BASE_DAMAGE + floor(target.life / LIFE_PER_EXTRA_DAMAGE);
}

export function damageOf(blow: Blow, striker: Creature, target: Creature, luckPercent = 100): number {
  const force = blow.type === 'special' ? striker.power : striker.attack;
  const resistance = blow.type === 'special' ? target.intelligence : target.defense;
  const scaled = baseDamageTo(target) * (force + BASELINE) * blow.percent * luckPercent;
  return max(1, floor(scaled / ((resistance + BASELINE) * 100 * 100)));
}
