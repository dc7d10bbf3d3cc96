export const ATTRIBUTES = ['life', 'attack', 'defense', 'intelligence', 'power', 'speed'] as const;

/** Keeps every product in the combat rules a safe integer. */
export const MAX_ATTRIBUTE = 1_000_000;

export const MAX_ID_LENGTH = 40;
export const MAX_TEAM_SIZE = 6;

export interface Creature extends Record<(typeof ATTRIBUTES)[number], number> {
  id: string;
  name: string;
}

/** What a side takes into a battle: its creatures, in fighting order. */
export interface Lineup {
  team: Creature[];
}

/** The mean of the attributes, rounded half up to the cent. */
export function priceCents(creature: Creature): number {
  const total = ATTRIBUTES.reduce((sum, attribute) => sum + creature[attribute], 0);
  return Math.floor((total * 100 + ATTRIBUTES.length / 2) / ATTRIBUTES.length);
}

/** A creature as the shop shows it. */
export function withPrice(creature: Creature): Creature & { price: string } {
  const cents = priceCents(creature);
  return { ...creature, price: `${Math.floor(cents / 100)}.${String(cents % 100).padStart(2, '0')}` };
}
