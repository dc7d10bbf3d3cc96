const BUSY_FOR_MS = 30_000;

/** Tells a loop when to ask MongoDB what another process may have done: each time, until all has been quiet for a while. */
export class Lookout {
  private stirredAtMs = performance.now();
  private lookedAtMs = 0;

  /** Where other replicas are expected, leave `quietPauseMs` at 0. */
  constructor(private readonly quietPauseMs = 0) {}

  stir(): void {
    this.stirredAtMs = performance.now();
  }

  /** A true answer counts as a look. */
  isDue(): boolean {
    const nowMs = performance.now();
    if (nowMs - this.stirredAtMs > BUSY_FOR_MS && nowMs - this.lookedAtMs < this.quietPauseMs) return false;
    this.lookedAtMs = nowMs;
    return true;
  }
}
