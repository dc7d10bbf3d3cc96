import type { Standing } from './standing.js';

/** A standing, with the key that orders it in one list. */
export interface Placed {
  place: string;
  standing: Standing;
}

/** Both ends belong to it. */
interface Stretch {
  low: string;
  high: string;
}

/** The parts of one long list that are known in full. It can tell whether a walk stays within them. */
export class Stretches {
  /** In order. Each lies in a known stretch. */
  private readonly rows: Placed[] = [];
  private readonly byPlayer = new Map<string, Placed>();
  /** In order, and none meets another. */
  private readonly known: Stretch[] = [];

  get size(): number {
    return this.rows.length + this.known.length;
  }

  of(playerId: string): Placed | undefined {
    return this.byPlayer.get(playerId);
  }

  /** Up to `limit` wanted rows that lie between `from` and `end`, nearest first. Undefined if more may be missing. */
  walk(
    from: string,
    end: string,
    limit: number,
    isWanted: (standing: Standing) => boolean,
  ): Placed[] | undefined {
    const stretch = this.stretchAt(from);
    if (!stretch) return undefined;
    const direction = from < end ? 1 : -1;
    const found: Placed[] = [];
    for (let index = this.indexOf(from) + Math.min(direction, 0); found.length < limit; index += direction) {
      const row = this.rows[index];
      if (!row || !holds(stretch, row.place)) return holds(stretch, end) ? found : undefined;
      if (row.place !== from && isWanted(row.standing)) found.push(row);
    }
    return found;
  }

  /** Takes note that these are all the wanted rows from one place to another. */
  learn(from: string, to: string, rows: readonly Placed[]): void {
    for (const row of rows) this.add(row);
    const [low, high] = from < to ? [from, to] : [to, from];
    const first = firstWhere(this.known, (stretch) => stretch.high >= low);
    const met = this.known.slice(
      first,
      firstWhere(this.known, (stretch) => stretch.low > high),
    );
    const ends = [low, high, ...met.flatMap((stretch) => [stretch.low, stretch.high])].sort();
    this.known.splice(first, met.length, { low: ends[0]!, high: ends.at(-1)! });
  }

  /** Takes note of where a player stands now, if anywhere. */
  move(playerId: string, row: Placed | undefined): void {
    const before = this.byPlayer.get(playerId);
    if (before) this.rows.splice(this.indexOf(before.place), 1);
    this.byPlayer.delete(playerId);
    if (row && this.stretchAt(row.place)) this.add(row);
  }

  private add(row: Placed): void {
    if (this.byPlayer.has(row.standing.playerId)) return;
    this.rows.splice(this.indexOf(row.place), 0, row);
    this.byPlayer.set(row.standing.playerId, row);
  }

  private indexOf(place: string): number {
    return firstWhere(this.rows, (row) => row.place >= place);
  }

  private stretchAt(place: string): Stretch | undefined {
    const stretch = this.known[firstWhere(this.known, ({ high }) => high >= place)];
    return stretch && holds(stretch, place) ? stretch : undefined;
  }
}

function holds({ low, high }: Stretch, place: string): boolean {
  return low <= place && place <= high;
}

/** By bisection: the test must hold for all the items from some index on. */
function firstWhere<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  let [from, to] = [0, items.length];
  while (from < to) {
    const middle = (from + to) >> 1;
    if (test(items[middle]!)) to = middle;
    else from = middle + 1;
  }
  return from;
}
