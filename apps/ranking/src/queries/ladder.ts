import type { BoardOrder } from '@duelog/contracts';
import type { Histogram } from '../domain/histogram.js';
import type { Standing, Table } from '../domain/standing.js';
import { histogramOf, histogramsView } from '../views/histograms.view.js';
import { histogramKey, standingId, tableKey, under } from '../views/keys.js';
import { standingsView } from '../views/standings.view.js';
import type { Generation } from './serving.js';

/** One table in one order. Nothing here counts or skips rows, so no cost grows with the number of players. */
export class Ladder {
  constructor(
    private readonly generation: Generation,
    private readonly table: Table,
    private readonly by: BoardOrder,
  ) {}

  /** The standings after a place, or else from the top. */
  below(place: string | undefined, count: number): Promise<Standing[]> {
    const whole = under(tableKey(this.table));
    return this.walk({ ...whole, $gt: place ?? whole.$gt }, 1, count);
  }

  /** `size` standings with the player in the middle, and the next one if there is one. */
  async around(playerId: string, size: number): Promise<Standing[] | undefined> {
    const [own] = await this.generation.find(standingsView, { _id: standingId(playerId, this.table) });
    const place = own?.places[this.by];
    if (!own || !place) return undefined;

    const below = await this.below(place, size);
    const roomAbove = Math.max(Math.floor(size / 2), size - 1 - below.length);
    const above = await this.walk({ ...under(tableKey(this.table)), $lt: place }, -1, roomAbove);
    return [...above.reverse(), own.standing, ...below].slice(0, size + 1);
  }

  async histogram(): Promise<Histogram> {
    const rows = { _id: under(histogramKey(this.table, this.by)) };
    return histogramOf(await this.generation.find(histogramsView, rows));
  }

  async isEmpty(): Promise<boolean> {
    return (await this.below(undefined, 1)).length === 0;
  }

  private async walk(range: ReturnType<typeof under>, direction: 1 | -1, limit: number): Promise<Standing[]> {
    // To MongoDB, a limit of 0 is no limit.
    if (limit === 0) return [];
    const field = `places.${this.by}`;
    const options = { sort: { [field]: direction }, limit, projection: { places: 0 } };
    const rows = await this.generation.find(standingsView, { [field]: range }, options);
    return rows.map(({ standing }) => standing);
  }
}
