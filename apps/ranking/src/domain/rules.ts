import { Aliases, type Amendment, type RatingOrder } from '@duelog/contracts';

/** From `fromMs` up to, but not at, `toMs`. */
export interface Span {
  fromMs: number;
  toMs: number;
}

/** What the amendments say about all matches, those to come included. */
export interface Rules {
  /** By id. */
  seasons: readonly (Span & { id: string })[];
  orders: ReadonlyMap<string, RatingOrder>;
  aliases: Aliases;
}

export const FIRST_RULES: Rules = { seasons: [], orders: new Map(), aliases: new Aliases() };

export function setsRules({ type }: Amendment): boolean {
  return type !== 'MatchesCorrected' && type !== 'MatchEdited';
}

export function orderOf({ orders }: Rules, game: string): RatingOrder {
  return orders.get(game) ?? 'recorded';
}

export function rulesAfter(rules: Rules, amendments: readonly Amendment[]): Rules {
  const seasons = new Map(rules.seasons.map((season) => [season.id, season]));
  const orders = new Map(rules.orders);
  const merges = new Map(rules.aliases.merges);
  for (const { type, data } of amendments) {
    if (type === 'SeasonDefined') {
      const { seasonId: id, from, to } = data;
      seasons.set(id, { id, fromMs: Date.parse(from), toMs: Date.parse(to) });
    }
    if (type === 'SeasonRemoved') seasons.delete(data.seasonId);
    if (type === 'RatingOrderSet') orders.set(data.game, data.ratingOrder);
    if (type === 'PlayersMerged') merges.set(data.fromId, data.intoId);
    if (type === 'MergeUndone') merges.delete(data.fromId);
  }
  const byId = [...seasons.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  return { seasons: byId, orders, aliases: new Aliases(merges) };
}

/** The times at which a match may have entered or left a season. */
export function changedSpans(before: Rules, after: Rules): Span[] {
  const ids = new Set([...before.seasons, ...after.seasons].map(({ id }) => id));
  const between = (one: number, other: number) =>
    one === other ? [] : [{ fromMs: Math.min(one, other), toMs: Math.max(one, other) }];
  return [...ids].flatMap((id) => {
    const [old, next] = [before, after].map(({ seasons }) => seasons.find((season) => season.id === id));
    return old && next
      ? [...between(old.fromMs, next.fromMs), ...between(old.toMs, next.toMs)]
      : [(old ?? next)!];
  });
}

export function reorderedGames(before: Rules, after: Rules): string[] {
  return [...after.orders.keys()].filter((game) => orderOf(before, game) !== orderOf(after, game));
}

/** The players who are merged away, or brought back. */
export function mergedIn(amendments: readonly Amendment[]): string[] {
  return amendments.flatMap(({ data }) => ('fromId' in data ? data.fromId : []));
}

/** False while a void or a merge that takes several commits lacks its last. */
export function areComplete(amendments: readonly Amendment[]): boolean {
  const open = new Set<string | undefined>();
  for (const { data } of amendments) {
    const id = 'voidId' in data ? data.voidId : 'mergeId' in data ? data.mergeId : undefined;
    if ('more' in data) open.add(id);
    else open.delete(id);
  }
  return open.size === 0;
}
