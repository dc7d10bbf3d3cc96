import { LRUCache } from 'lru-cache';
import { Problem } from '../problems/problem.js';

const MAX_COUNTED_KEYS = 50_000;

/** So many uses for each key, in a window that opens with its first use. */
export class Allowance {
  private readonly windows = new LRUCache<string, { used: number; endsAtMs: number }>({
    maxSize: MAX_COUNTED_KEYS,
    sizeCalculation: () => 1,
  });

  constructor(
    private readonly uses: number,
    private readonly windowMs: number,
    private readonly what: string,
  ) {}

  /** Takes one use and gives the way to hand it back, or throws a 429. */
  spend(key: string, nowMs = Date.now()): () => void {
    const open = this.windows.get(key);
    const window = open && open.endsAtMs > nowMs ? open : { used: 0, endsAtMs: nowMs + this.windowMs };
    if (window !== open) this.windows.set(key, window);
    if (window.used >= this.uses) {
      const retryAfterSeconds = Math.ceil((window.endsAtMs - nowMs) / 1_000);
      const detail = `Too many ${this.what}. Try again in ${retryAfterSeconds} s.`;
      throw new Problem('rate_limited', detail, { retryAfterSeconds });
    }
    window.used += 1;
    return () => void (window.used -= 1);
  }
}
