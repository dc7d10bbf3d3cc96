import {
  type Attribute,
  type Attributes,
  type Duelist,
  type ForceSide,
  mapAttributes,
  statsOf,
} from './duelist.js';
import { boostTenths, type Equipment, type Item } from './items.js';
import { addPoints, nextPointAt, pointsAt, startingPoints, type TrainingPoints } from './training-points.js';

const STARTING_ATTRIBUTES: Record<ForceSide, Attributes> = {
  jedi: { hp: 100, strength: 5, mental: 10, foresight: 5, saberSkill: 5, forceAffinity: 5 },
  sith: { hp: 150, strength: 10, mental: 5, foresight: 5, saberSkill: 5, forceAffinity: 5 },
};
const HP_PER_LEVEL = 5;
export const HP_PER_TRAINING = 10;

interface Identity {
  name: string;
  email: string;
  side: ForceSide;
  saberColor: string;
}

export interface Character extends Identity {
  level: number;
  /** How often each attribute was trained. */
  trainings: Attributes;
  points: TrainingPoints;
  equipment: Equipment;
  items: (Item & { count: number })[];
}

export function newCharacter(identity: Identity, nowMs: number): Character {
  return {
    ...identity,
    level: 1,
    trainings: mapAttributes(() => 0),
    points: startingPoints(nowMs),
    equipment: { lightsaber: null, 'force-crystal': null, 'healing-crystal': null },
    items: [],
  };
}

export function trainingCost({ trainings }: Character, attribute: Attribute): number {
  return attribute === 'hp' ? 1 : trainings[attribute] + 1;
}

export function duelistOf({ side, saberColor, level, trainings, equipment }: Character): Duelist {
  const hpGained = trainings.hp * HP_PER_TRAINING + (level - 1) * HP_PER_LEVEL;
  const attributes = mapAttributes(
    (attribute) =>
      STARTING_ATTRIBUTES[side][attribute] + (attribute === 'hp' ? hpGained : trainings[attribute]),
  );
  return { side, saberColor, level, attributes, equipment };
}

export function afterVictory(character: Character, nowMs: number): Character {
  return { ...character, level: character.level + 1, points: addPoints(character.points, 1, nowMs) };
}

export function findItem({ items }: Character, { kind, rarity }: Item) {
  return items.find((item) => item.kind === kind && item.rarity === rarity);
}

/** Adds an item, and equips it if it beats the one in use. */
export function withItem(character: Character, item: Item): Character {
  const { items, equipment } = character;
  const held = findItem(character, item);
  const isBetter = boostTenths(item.rarity) > boostTenths(equipment[item.kind]);
  return {
    ...character,
    items: held
      ? items.map((other) => (other === held ? { ...held, count: held.count + 1 } : other))
      : [...items, { ...item, count: 1 }],
    equipment: isBetter ? { ...equipment, [item.kind]: item.rarity } : equipment,
  };
}

export function presentCharacter(character: Character, nowMs: number) {
  const { name, email, points, items } = character;
  const duelist = duelistOf(character);
  const { tenths, hp, attackHundredths, defenseHundredths } = statsOf(duelist);
  return {
    name,
    email,
    ...duelist,
    effectiveAttributes: { ...mapAttributes((attribute) => tenths[attribute] / 10), hp },
    attack: attackHundredths / 100,
    defense: defenseHundredths / 100,
    items,
    trainingPoints: pointsAt(points, nowMs).count,
    nextTrainingPointAt: nextPointAt(points, nowMs),
    trainingCosts: mapAttributes((attribute) => trainingCost(character, attribute)),
  };
}
