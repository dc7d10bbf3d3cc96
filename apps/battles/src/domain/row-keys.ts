import { type Aliases, type Pair, type PastResult, rowKey } from '@duelog/contracts';

/** An imported row between players of whom one has been merged. */
export interface MergedRow {
  /** Its number among its file's rows with the same day, result and players, as they are now. */
  occurrence: number;
  /** Each key that such a row may have been recorded under, in an order that does not depend on the row. */
  keys: string[];
  /** The key of the players as the row names them, which it has again if the merge is undone. */
  ownKey: string;
}

/** Undefined unless the result's externalId is a row key that a merge has changed. */
export function mergedRowOf(past: PastResult, aliases: Aliases): MergedRow | undefined {
  const { game, playedAt, result, externalId } = past;
  const [firsts, seconds] = past.playerIds.map((id) => aliases.groupOf(id)) as Pair<string[]>;
  if (!playedAt || firsts.length + seconds.length === 2) return undefined;

  const keyOf = (playerIds: Pair<string>) => rowKey({ game, playedAt, result, playerIds });
  const [, key, occurrence] = /^(.*)\/([1-9]\d{0,5})$/.exec(externalId ?? '') ?? [];
  if (key !== keyOf([firsts[0]!, seconds[0]!])) return undefined;
  const keys = firsts.flatMap((first) =>
    seconds.flatMap((second) => (first === second ? [] : keyOf([first, second]))),
  );
  return { occurrence: Number(occurrence), keys: [...new Set(keys)].sort(), ownKey: keyOf(past.playerIds) };
}

/**
 * Gives rows the externalIds that they are stored under. A file's nth row of a kind is the nth recorded match of that
 * kind, under whichever names. A row beyond those takes the next number of its own key. `counts` says how many
 * matches each key has, and is kept up to date.
 */
export function storedIdOf({ occurrence, keys, ownKey }: MergedRow, counts: Map<string, number>): string {
  let left = occurrence;
  for (const key of keys) {
    const count = counts.get(key) ?? 0;
    if (left <= count) return `${key}/${left}`;
    left -= count;
  }
  const next = (counts.get(ownKey) ?? 0) + 1;
  counts.set(ownKey, next);
  return `${ownKey}/${next}`;
}
