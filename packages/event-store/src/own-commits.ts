/** The latest unbroken run of a log's commits that one store has made itself, and so has folded into what it caches. */
export class OwnCommits {
  private after = 0;
  private last = 0;

  note(position: number): void {
    if (position !== this.last + 1) this.after = position - 1;
    this.last = position;
  }

  /** True if no other replica can have written anything after one position, up to another. */
  span(after: number, upTo: number): boolean {
    return upTo <= after || (after >= this.after && upTo <= this.last);
  }
}
