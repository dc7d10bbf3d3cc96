import blossom from 'edmonds-blossom-fixed';
import type { Contender, Couple, Draw } from './contender.js';
import { Costs, MAX_COST, scoreGroups } from './costs.js';

/** The time to match every player against every other grows with the cube of their number. */
export const MAX_CORE_PLAYERS = 200;
const MIN_KEPT_COUPLES = 2;
/** How many of the bottom half are considered for one of the top. */
const CHOICES = 6;

/**
 * The best pairing of those present, by weighted matching: the fewest breaches of the rule of sides, then the lowest
 * bye, then the least cost. Undefined if there is none.
 */
export function bestDraw(
  field: Contender[],
  present: number[],
  corePlayers = MAX_CORE_PLAYERS,
): Draw | undefined {
  const costs = new Costs(field, present);
  let best: (Draw & { breaches: number }) | undefined;
  for (const bye of byeCandidates(field, present)) {
    const others = present.filter((place) => place !== bye);
    const couples = bestCouples(field, others, corePlayers);
    if (!couples) continue;
    const breaches = couples.reduce((sum, couple) => sum + costs.breaches(couple), 0);
    if (!best || breaches < best.breaches) best = { couples, bye, breaches };
    if (breaches === 0) break;
  }
  return best;
}

/** The lowest first. */
export function byeCandidates(field: Contender[], present: number[]): (number | null)[] {
  return present.length % 2 === 0 ? [null] : present.filter((place) => !field[place]!.hadBye).reverse();
}

/**
 * In a large field, the middle of each large score group is paired off first, at no difference of score. That leaves
 * a core that still has both ends of every group. If the core will not pair cleanly, a larger one is tried.
 */
function bestCouples(field: Contender[], places: number[], corePlayers: number): Couple[] | undefined {
  const costs = new Costs(field, places);
  const groups = scoreGroups(field, places);
  const coreWith = (kept: number) =>
    groups.reduce((sum, { length }) => sum + Math.min(length, 4 * kept + 1), 0);
  let kept = MIN_KEPT_COUPLES;
  while (coreWith(kept) < places.length && coreWith(kept + 1) <= corePlayers) kept++;

  const settled = groups.flatMap((group) => pairOffMiddle(group, kept, costs));
  const taken = new Set(settled.flat());
  const core = places.filter((place) => !taken.has(place));
  const couples = perfectMatching(core, new Costs(field, core));
  if (settled.length > 0 && !couples?.every((couple) => costs.breaches(couple) === 0))
    return bestCouples(field, places, 2 * Math.max(corePlayers, core.length));
  return couples && [...settled, ...couples];
}

/** Top half against bottom half, but for the first and the last `kept` couples. */
function pairOffMiddle(group: number[], kept: number, costs: Costs): Couple[] {
  const half = Math.floor(group.length / 2);
  const bottom = group.slice(half + kept, 2 * half - kept);
  return group.slice(kept, Math.max(half - kept, 0)).flatMap((high) => {
    const [best] = bottom
      .slice(0, CHOICES)
      .map((low): Couple => [high, low])
      .filter((couple) => !costs.haveMet(couple) && costs.breaches(couple) === 0)
      .sort((a, b) => costs.of(a) - costs.of(b));
    if (!best) return [];
    bottom.splice(bottom.indexOf(best[1]), 1);
    return [best];
  });
}

function perfectMatching(places: number[], costs: Costs): Couple[] | undefined {
  const edges: [number, number, number][] = [];
  for (const [from, high] of places.entries()) {
    for (let to = from + 1; to < places.length; to++) {
      const couple: Couple = [high, places[to]!];
      if (!costs.haveMet(couple)) edges.push([from, to, MAX_COST - costs.of(couple)]);
    }
  }
  const couples = blossom(edges, true).flatMap((to, from): Couple[] =>
    to > from ? [[places[from]!, places[to]!]] : [],
  );
  return 2 * couples.length === places.length ? couples : undefined;
}
