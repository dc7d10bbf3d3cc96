/** Hears how far a stage has come. */
export type Progress = (
  stage: 'comparing' | 'adding' | 'editing' | 'recording',
  done: number,
  total: number,
) => void;

export function* batchesOf<Item>(
  items: readonly Item[],
  size: number,
): Generator<[batch: Item[], done: number]> {
  for (let start = 0; start < items.length; start += size) yield [items.slice(start, start + size), start];
}

export function groupBy<Item>(
  items: Iterable<Item>,
  keysOf: (item: Item) => Iterable<string>,
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)!.push(item);
    }
  }
  return groups;
}
