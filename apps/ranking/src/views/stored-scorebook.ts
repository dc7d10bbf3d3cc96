import type { mongo } from 'mongoose';
import type { Match } from '../domain/match.js';
import { Scorebook } from '../domain/scorebook.js';
import { ALL_TIME_OVERALL, type Table } from '../domain/standing.js';
import type { Generation } from './generation.js';
import { standingId } from './keys.js';
import { type StandingRow, standingsView } from './standings.view.js';

/** A scorebook that reads the standings that it lacks. */
export class StoredScorebook extends Scorebook {
  /** `holdsAll` says that no standing is stored yet, so there is none to read. */
  constructor(private readonly holdsAll = false) {
    super();
  }

  async loadWhere(generation: Generation, filter: mongo.Filter<StandingRow>): Promise<void> {
    if (this.holdsAll) return;
    for (const { standing } of await generation.find(standingsView, filter, { projection: { places: 0 } }))
      this.load(standing);
  }

  /** The standings of some matches' players, in the tables of those matches and for all time overall. */
  async loadFor(generation: Generation, matches: readonly Match[]): Promise<void> {
    if (this.holdsAll) return;
    const seats = matches.flatMap(({ playerIds, tables }) =>
      playerIds.flatMap((id) =>
        id ? (tables.length > 0 ? tables : [ALL_TIME_OVERALL]).map((table) => [id, table] as const) : [],
      ),
    );
    await this.loadSeats(generation, seats);
  }

  async loadOverall(generation: Generation, playerIds: readonly string[]): Promise<void> {
    await this.loadSeats(
      generation,
      playerIds.map((id) => [id, ALL_TIME_OVERALL]),
    );
  }

  async loadSeats(
    generation: Generation,
    seats: readonly (readonly [playerId: string, Table])[],
  ): Promise<void> {
    const ids = new Set(seats.filter((seat) => !this.holds(...seat)).map((seat) => standingId(...seat)));
    if (ids.size > 0) await this.loadWhere(generation, { _id: { $in: [...ids] } });
  }
}
