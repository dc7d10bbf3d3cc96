import { type Entry, playerOf, type Tournament } from './tournament.js';

/** One person. After a merge they may have two entries, of which one plays on. */
export interface Entrant extends Entry {
  playerId: string;
  /** From 1: by rating, and then by the order of entry. */
  seed: number;
}

export class Field {
  /** By seed. */
  readonly entrants: Entrant[];
  private readonly byPlayer: Map<string, Entrant>;
  private readonly byEntry: Map<string, Entrant>;

  constructor(entries: Entry[]) {
    const merit = ({ left, playsOn, mergedInto }: Entry) =>
      (left ? 0 : 4) + (playsOn ? 2 : 0) + (mergedInto.length > 0 ? 0 : 1);
    const playing = new Map<string, Entry>();
    for (const entry of entries) {
      const rival = playing.get(playerOf(entry));
      if (!rival || merit(entry) > merit(rival)) playing.set(playerOf(entry), entry);
    }
    this.entrants = [...playing.values()]
      .sort((a, b) => b.rating - a.rating)
      .map((entry, index) => ({
        ...entry,
        playerId: playerOf(entry),
        seed: index + 1,
      }));
    this.byPlayer = new Map(this.entrants.map((entrant) => [entrant.playerId, entrant]));
    this.byEntry = new Map(entries.map((entry) => [entry.id, this.byPlayer.get(playerOf(entry))!]));
  }

  get active(): Entrant[] {
    return this.entrants.filter(({ left }) => !left);
  }

  find(playerId: string): Entrant | undefined {
    return this.byPlayer.get(playerId);
  }

  /** Whom a board's id stands for. */
  of(entryId: string): Entrant {
    return this.byEntry.get(entryId)!;
  }

  plays(entryId: string): boolean {
    const { id, left } = this.of(entryId);
    return id === entryId && !left;
  }
}

const fields = new WeakMap<Entry[], Field>();

export function fieldOf({ entries }: Tournament): Field {
  const field = fields.get(entries) ?? new Field(entries);
  fields.set(entries, field);
  return field;
}
