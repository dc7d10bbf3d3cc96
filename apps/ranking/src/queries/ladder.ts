import type { Histogram } from '../domain/histogram.js';
import { type Order, type Standing, type Table, valueOf } from '../domain/standing.js';
import type { Generation } from '../views/generation.js';
import { histogramOf, histogramsView } from '../views/histograms.view.js';
import { histogramKey, standingId, tableKey, under } from '../views/keys.js';
import { BY_LAPSE, lapsedBy, standingsView } from '../views/standings.view.js';

/**
 * One table in one order. Nothing here counts rows, so no cost grows with the number of players. The only rows that
 * it passes over are the established ratings that have lapsed since the hour of the last match.
 */
export class Ladder {
  constructor(
    private readonly generation: Generation,
    private readonly table: Table,
    private readonly by: Order,
    private readonly nowMs: number,
  ) {}

  lists(standing: Standing): boolean {
    const hasLapsed = this.by === 'established' && (standing.establishedUntilMs ?? 0) <= this.nowMs;
    return valueOf(standing, this.by) !== undefined && !hasLapsed;
  }

  /** The standings after a place, or else from the top. */
  below(place: string | undefined, count: number): Promise<Standing[]> {
    const whole = under(tableKey(this.table));
    return this.walk({ ...whole, $gt: place ?? whole.$gt }, 1, count);
  }

  /** `size` standings with the player in the middle, and the next one if there is one. */
  async around(playerId: string, size: number): Promise<Standing[] | undefined> {
    const [own] = await this.generation.find(standingsView, { _id: standingId(playerId, this.table) });
    if (!own || !this.lists(own.standing)) return undefined;

    const place = own.places[this.by]!;
    const below = await this.below(place, size);
    const roomAbove = Math.max(Math.floor(size / 2), size - 1 - below.length);
    const above = await this.walk({ ...under(tableKey(this.table)), $lt: place }, -1, roomAbove);
    return [...above.reverse(), own.standing, ...below].slice(0, size + 1);
  }

  async histogram(): Promise<Histogram> {
    const rows = { _id: under(histogramKey(this.table, this.by)) };
    return this.withoutLapsed(histogramOf(await this.generation.find(histogramsView, rows)));
  }

  async withoutLapsed(stored: Histogram): Promise<Histogram> {
    if (this.by !== 'established') return stored;
    const filter = { ...lapsedBy(this.nowMs), 'places.established': under(tableKey(this.table)) };
    const lapsed = await this.generation.find(standingsView, filter, {
      hint: BY_LAPSE,
      projection: { places: 0 },
    });
    return stored.without(lapsed.map(({ standing }) => valueOf(standing, this.by)!));
  }

  async isEmpty(): Promise<boolean> {
    return (await this.below(undefined, 1)).length === 0;
  }

  private async walk(range: ReturnType<typeof under>, direction: 1 | -1, limit: number): Promise<Standing[]> {
    // To MongoDB, a limit of 0 is no limit.
    if (limit === 0) return [];
    const field = `places.${this.by}`;
    const current = this.by === 'established' && { 'standing.establishedUntilMs': { $gt: this.nowMs } };
    const options = { hint: { [field]: 1 }, sort: { [field]: direction }, limit, projection: { places: 0 } };
    const rows = await this.generation.find(standingsView, { [field]: range, ...current }, options);
    return rows.map(({ standing }) => standing);
  }
}
