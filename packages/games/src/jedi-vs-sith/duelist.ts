import { boostTenths, type Equipment, type ItemKind } from './items.js';

export const FORCE_SIDES = ['jedi', 'sith'] as const;
export const ATTRIBUTES = ['hp', 'strength', 'mental', 'foresight', 'saberSkill', 'forceAffinity'] as const;

export type ForceSide = (typeof FORCE_SIDES)[number];
export type Attribute = (typeof ATTRIBUTES)[number];
export type Attributes = Record<Attribute, number>;

/** What a character takes into a duel. */
export interface Duelist {
  side: ForceSide;
  saberColor: string;
  level: number;
  attributes: Attributes;
  equipment: Equipment;
}

const BOOSTED_BY: Partial<Record<Attribute, ItemKind>> = {
  hp: 'healing-crystal',
  strength: 'lightsaber',
  saberSkill: 'lightsaber',
  foresight: 'force-crystal',
  forceAffinity: 'force-crystal',
};

export function mapAttributes(valueOf: (attribute: Attribute) => number): Attributes {
  return Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, valueOf(attribute)])) as Attributes;
}

/** A duelist's figures with its items. They are counted in tenths, since 5 × 1.1 is not exact in floating point. */
export function statsOf({ attributes, equipment }: Duelist) {
  const tenths = mapAttributes((attribute) => {
    const kind = BOOSTED_BY[attribute];
    return attributes[attribute] * (10 + boostTenths(kind ? equipment[kind] : null));
  });
  return {
    tenths,
    hp: Math.floor(tenths.hp / 10),
    attackHundredths: (tenths.strength + tenths.saberSkill + tenths.mental) * tenths.forceAffinity,
    defenseHundredths: (tenths.strength + tenths.foresight) * tenths.forceAffinity,
  };
}
