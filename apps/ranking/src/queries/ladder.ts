import type { mongo } from 'mongoose';
import type { Histogram } from '../domain/histogram.js';
import { type Order, type Standing, type Table, valueOf } from '../domain/standing.js';
import { type Placed, Stretches } from '../domain/stretches.js';
import type { Generation } from '../views/generation.js';
import { histogramOf, histogramsView } from '../views/histograms.view.js';
import { histogramKey, standingId, tableKey, under } from '../views/keys.js';
import { BY_LAPSE, lapsedBy, type StandingRow, standingsView } from '../views/standings.view.js';

/** How far ahead the lapses of established ratings are read. */
const LAPSES_AHEAD_MS = 3_600_000;

/** What has been read of one list, all of it true of one revision of the views. */
export class HeldList {
  readonly stretches = new Stretches();
  counts?: Promise<Counts>;
}

/** A histogram as it is stored, and the ratings in it that lapse by some time. */
interface Counts {
  stored: Histogram;
  lapsing: Standing[];
  untilMs: number;
}

/**
 * One table in one order. Nothing here counts rows, so no cost grows with the number of players. The only rows that
 * it passes over are the established ratings that have lapsed since the hour of the last match.
 * It reads only what `held` lacks, and adds that to it.
 */
export class Ladder {
  private readonly ends;

  constructor(
    private readonly generation: Generation,
    private readonly table: Table,
    private readonly by: Order,
    private readonly nowMs: number,
    private readonly held: HeldList,
  ) {
    this.ends = under(tableKey(table));
  }

  readonly lists = (standing: Standing): boolean => {
    const hasLapsed = this.by === 'established' && (standing.establishedUntilMs ?? 0) <= this.nowMs;
    return valueOf(standing, this.by) !== undefined && !hasLapsed;
  };

  /** The standings after a place, or else from the top. */
  below(place: string | undefined, count: number): Promise<Standing[]> {
    return this.walk(place ?? this.ends.$gt, this.ends.$lt, count);
  }

  /** `size` standings with the player in the middle, and the next one if there is one. */
  async around(playerId: string, size: number): Promise<Standing[] | undefined> {
    const own = this.held.stretches.of(playerId) ?? (await this.readPlaces([playerId]))[0];
    if (!own || !this.lists(own.standing)) return undefined;

    const below = await this.below(own.place, size);
    const roomAbove = Math.max(Math.floor(size / 2), size - 1 - below.length);
    const above = await this.walk(own.place, this.ends.$gt, roomAbove);
    return [...above.reverse(), own.standing, ...below].slice(0, size + 1);
  }

  async histogram(): Promise<Histogram> {
    let counts = await (this.held.counts ??= this.readCounts());
    if (counts.untilMs < this.nowMs) counts = await (this.held.counts = this.readCounts());
    const lapsed = counts.lapsing.filter((standing) => !this.lists(standing));
    return lapsed.length > 0
      ? counts.stored.without(lapsed.map((standing) => valueOf(standing, this.by)!))
      : counts.stored;
  }

  async isEmpty(): Promise<boolean> {
    return (await this.below(undefined, 1)).length === 0;
  }

  /** Brings what is held up to this generation's moment, given whose standings have changed since its own. */
  async catchUp(playerIds: readonly string[]): Promise<void> {
    if (playerIds.length === 0) return;
    const [rows] = await Promise.all([this.readPlaces(playerIds), (this.held.counts = this.readCounts())]);
    const byPlayer = new Map(rows.map((row) => [row.standing.playerId, row]));
    for (const playerId of playerIds) this.held.stretches.move(playerId, byPlayer.get(playerId));
  }

  private async walk(from: string, end: string, limit: number): Promise<Standing[]> {
    const rows =
      this.held.stretches.walk(from, end, limit, this.lists) ?? (await this.readStretch(from, end, limit));
    return rows.map(({ standing }) => standing);
  }

  private async readStretch(from: string, end: string, limit: number): Promise<Placed[]> {
    const field = `places.${this.by}`;
    const [range, direction] =
      from < end ? ([{ $gte: from, $lt: end }, 1] as const) : ([{ $gt: end, $lte: from }, -1] as const);
    const current = this.by === 'established' && { 'standing.establishedUntilMs': { $gt: this.nowMs } };
    const options = { hint: { [field]: 1 }, sort: { [field]: direction }, limit: limit + 1 };
    const rows = await this.readPlaced({ [field]: range, ...current }, options);
    this.held.stretches.learn(from, rows[limit]?.place ?? end, rows);
    return rows.filter(({ place }) => place !== from).slice(0, limit);
  }

  private readPlaces(playerIds: readonly string[]): Promise<Placed[]> {
    return this.readPlaced({ _id: { $in: playerIds.map((playerId) => standingId(playerId, this.table)) } });
  }

  private async readPlaced(
    filter: mongo.Filter<StandingRow>,
    options?: mongo.FindOptions,
  ): Promise<Placed[]> {
    const projection = { _id: 0, standing: 1, [`places.${this.by}`]: 1 };
    const rows = await this.generation.find(standingsView, filter, { ...options, projection });
    return rows.flatMap(({ standing, places: { [this.by]: place } }) => (place ? { place, standing } : []));
  }

  private async readCounts(): Promise<Counts> {
    const reading = this.generation.find(histogramsView, { _id: under(histogramKey(this.table, this.by)) });
    if (this.by !== 'established')
      return { stored: histogramOf(await reading), lapsing: [], untilMs: Infinity };

    const untilMs = this.nowMs + LAPSES_AHEAD_MS;
    const filter = { ...lapsedBy(untilMs), 'places.established': this.ends };
    const [rows, lapsing] = await Promise.all([reading, this.readPlaced(filter, { hint: BY_LAPSE })]);
    return { stored: histogramOf(rows), lapsing: lapsing.map(({ standing }) => standing), untilMs };
  }
}
