import { randomInt } from 'node:crypto';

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
