/** How many players have each value, in one order of one table. */
export class Histogram {
  private readonly aboveValue = new Map<number, number>();

  constructor(private readonly counts: readonly (readonly [value: number, players: number])[]) {}

  get total(): number {
    return this.countAbove(-Infinity);
  }

  without(values: readonly number[]): Histogram {
    return new Histogram([...this.counts, ...values.map((value) => [value, -1] as const)]);
  }

  /** Equal values share a rank: 1, 2, 2, 4. */
  rankOf(value: number): number {
    return this.countAbove(value) + 1;
  }

  private countAbove(value: number): number {
    let above = this.aboveValue.get(value);
    if (above === undefined) {
      above = this.counts.reduce((sum, count) => (count[0] > value ? sum + count[1] : sum), 0);
      this.aboveValue.set(value, above);
    }
    return above;
  }
}
