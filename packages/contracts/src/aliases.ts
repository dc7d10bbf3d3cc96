/** Who has been merged into whom. A match keeps the ids that it was recorded with, and is read through these. */
export class Aliases {
  private readonly intoOf: Map<string, string>;

  constructor(merges: Iterable<readonly [fromId: string, intoId: string]> = []) {
    this.intoOf = new Map(merges);
  }

  /** The player whom an id leads to. */
  resolve(playerId: string): string {
    const intoId = this.intoOf.get(playerId);
    return intoId === undefined ? playerId : this.resolve(intoId);
  }

  /** Every id that leads to the same player as this one, that player's own first. */
  groupOf(playerId: string): string[] {
    const own = this.resolve(playerId);
    return [own, ...[...this.intoOf.keys()].filter((fromId) => this.resolve(fromId) === own).sort()];
  }

  areOne(first: string | null, second: string | null): boolean {
    return first !== null && second !== null && this.resolve(first) === this.resolve(second);
  }

  get merges(): Iterable<[fromId: string, intoId: string]> {
    return this.intoOf.entries();
  }
}
