import type { Random } from '@duelog/game-kit';

export const ITEM_KINDS = ['lightsaber', 'force-crystal', 'healing-crystal'] as const;
export const RARITIES = ['common', 'rare', 'ultra-rare'] as const;

export type ItemKind = (typeof ITEM_KINDS)[number];
export type Rarity = (typeof RARITIES)[number];
export type Equipment = Record<ItemKind, Rarity | null>;

export interface Item {
  kind: ItemKind;
  rarity: Rarity;
}

const BOOST_TENTHS: Record<Rarity, number> = { common: 1, rare: 2, 'ultra-rare': 5 };
const DROP_PERCENT: Record<Rarity, number> = { common: 30, rare: 10, 'ultra-rare': 1 };

/** How many tenths of an attribute an item adds to it. */
export function boostTenths(rarity: Rarity | null): number {
  return rarity ? BOOST_TENTHS[rarity] : 0;
}

/** The winner's one draw. Most give nothing. */
export function drawLoot(random: Random): Item | undefined {
  let roll = random.int(1, 100);
  for (const rarity of RARITIES) {
    roll -= DROP_PERCENT[rarity];
    if (roll <= 0) return { kind: random.pick(ITEM_KINDS), rarity };
  }
  return undefined;
}
