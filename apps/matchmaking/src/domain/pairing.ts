import type { EventData, Pair } from '@duelog/contracts';

const BASE_WINDOW = 100;
const WINDOW_PER_SECOND = 25;
/** After this, a ticket's own window decides. Otherwise the best players would wait for ever. */
const PATIENCE_MS = 60_000;

export interface Waiting {
  id: string;
  rating: number;
  sinceMs: number;
  playerId: string;
  avoids?: EventData<'TicketOpened'>['avoids'];
}

interface Candidate {
  left: number;
  right: number;
  gap: number;
}

/** How far from its own rating a ticket accepts an opponent. */
export function windowOf(ticket: Waiting, nowMs: number): number {
  return BASE_WINDOW + WINDOW_PER_SECOND * Math.floor(Math.max(nowMs - ticket.sinceMs, 0) / 1_000);
}

function areKeptApart(a: Waiting, b: Waiting, nowMs: number): boolean {
  return avoids(a, b, nowMs) || avoids(b, a, nowMs);
}

function avoids(ticket: Waiting, other: Waiting, nowMs: number): boolean {
  return (
    ticket.avoids?.some(({ playerId, until }) => playerId === other.playerId && Date.parse(until) > nowMs) ??
    false
  );
}

export function canPair(a: Waiting, b: Waiting, nowMs: number): boolean {
  if (areKeptApart(a, b, nowMs)) return false;
  const gap = Math.abs(a.rating - b.rating);
  const accepts = (ticket: Waiting) => gap <= windowOf(ticket, nowMs);
  const hasWaitedLong = (ticket: Waiting) => nowMs - ticket.sinceMs >= PATIENCE_MS && accepts(ticket);
  return (accepts(a) && accepts(b)) || hasWaitedLong(a) || hasWaitedLong(b);
}

/**
 * One round of one game's queue: pairs the closest ratings first. In each pair, the older ticket is first.
 *
 * Every window is at least the base wide, and within that the closest pair is always two neighbours by rating.
 * Those are paired by the cheap pass. What it leaves is over 100 points apart or kept apart, hence few, and is
 * tried in full.
 */
export function pairTickets<Ticket extends Waiting>(
  tickets: readonly Ticket[],
  nowMs: number,
): Pair<Ticket>[] {
  const near = pairNeighbours(byRatingThenAge(tickets), nowMs);
  const far = pairAnyTwo(near.unpaired, nowMs);
  return [...near.pairs, ...far].map(([a, b]) => (byAge(a, b) < 0 ? [a, b] : [b, a]));
}

function byAge(a: Waiting, b: Waiting): number {
  return a.sinceMs - b.sinceMs || (a.id < b.id ? -1 : 1);
}

/** A long queue has far fewer ratings than tickets, and comes oldest first, so this takes near-linear time. */
function byRatingThenAge<Ticket extends Waiting>(tickets: readonly Ticket[]): Ticket[] {
  const byRating = new Map<number, Ticket[]>();
  for (const ticket of tickets.toSorted(byAge)) {
    const equals = byRating.get(ticket.rating);
    if (equals) equals.push(ticket);
    else byRating.set(ticket.rating, [ticket]);
  }
  const groups = [...byRating].sort(([a], [b]) => a - b).map(([, equals]) => equals);
  return ([] as Ticket[]).concat(...groups);
}

/** Ratings are compared as whole numbers, so one bucket for each gap keeps the candidates in order. */
function pairNeighbours<Ticket extends Waiting>(sorted: Ticket[], nowMs: number) {
  const buckets = Array.from({ length: BASE_WINDOW + 1 }, (): Pair<number>[] => []);
  const below = sorted.map((_, index) => index - 1);
  const above = sorted.map((_, index) => index + 1);
  const offer = (left: number, right: number) => {
    const [low, high] = [sorted[left], sorted[right]];
    if (low && high && !areKeptApart(low, high, nowMs))
      buckets[Math.ceil(high.rating - low.rating)]?.push([left, right]);
  };
  sorted.forEach((_, index) => offer(index, index + 1));

  const paired = new Uint8Array(sorted.length);
  const pairs: Pair<Ticket>[] = [];
  // Taking a pair out makes neighbours of the tickets around it. Their gap is no smaller, so it is still ahead.
  for (const bucket of buckets) {
    for (const [left, right] of bucket) {
      if (paired[left] || paired[right]) continue;
      paired[left] = paired[right] = 1;
      pairs.push([sorted[left]!, sorted[right]!]);
      const [outerLeft, outerRight] = [below[left]!, above[right]!];
      if (outerLeft >= 0) above[outerLeft] = outerRight;
      if (outerRight < sorted.length) below[outerRight] = outerLeft;
      offer(outerLeft, outerRight);
    }
  }
  return { pairs, unpaired: sorted.filter((_, index) => !paired[index]) };
}

function pairAnyTwo<Ticket extends Waiting>(sorted: Ticket[], nowMs: number): Pair<Ticket>[] {
  const candidates: Candidate[] = sorted.flatMap((low, left) =>
    sorted.flatMap((high, right) =>
      right > left && canPair(low, high, nowMs) ? { left, right, gap: high.rating - low.rating } : [],
    ),
  );
  const paired = new Set<number>();
  const pairs: Pair<Ticket>[] = [];
  for (const { left, right } of candidates.sort((a, b) => a.gap - b.gap)) {
    if (paired.has(left) || paired.has(right)) continue;
    paired.add(left).add(right);
    pairs.push([sorted[left]!, sorted[right]!]);
  }
  return pairs;
}
