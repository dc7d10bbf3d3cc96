import { randomInt } from 'node:crypto';

const DRAW_CHANCE = 0.15;

export function shuffled<Item>(items: readonly Item[]): Item[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(randomInt(rest.length), 1));
}

export function anyOf<Item>(items: readonly Item[]): Item {
  return items[randomInt(items.length)]!;
}

/** Random pairs, in which nobody appears twice. An odd one sits out. */
export function pairsOf<Item>(items: readonly Item[]): [Item, Item][] {
  const order = shuffled(items);
  return order.flatMap((item, index) => (index % 2 === 1 ? [[order[index - 1]!, item] as [Item, Item]] : []));
}

export function madeUpResult(
  { draws }: { draws: boolean },
  first: { skill: number },
  second: { skill: number },
): 0 | 1 | 2 {
  if (draws && Math.random() < DRAW_CHANCE) return 0;
  return Math.random() < (1 + first.skill - second.skill) / 2 ? 1 : 2;
}
