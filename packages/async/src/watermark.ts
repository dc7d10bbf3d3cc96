interface Waiter {
  position: number;
  settle(reached: boolean): void;
}

/** A position in a log that others can wait for. */
export class Watermark {
  private readonly waiters = new Set<Waiter>();

  constructor(private current = 0) {}

  get position(): number {
    return this.current;
  }

  raise(position: number): void {
    if (position > this.current) this.moveTo(position);
  }

  moveTo(position: number): void {
    this.current = position;
    for (const waiter of this.waiters) if (waiter.position <= position) waiter.settle(true);
  }

  /** Gives true once the position is reached, and false if the time runs out or the signal aborts first. */
  reaches(position: number, timeoutMs: number, signal?: AbortSignal): Promise<boolean> {
    if (position <= this.current) return Promise.resolve(true);
    if (signal?.aborted) return Promise.resolve(false);
    return new Promise((resolve) => {
      const giveUp = () => waiter.settle(false);
      const timeout = setTimeout(giveUp, timeoutMs);
      const waiter: Waiter = {
        position,
        settle: (reached) => {
          clearTimeout(timeout);
          signal?.removeEventListener('abort', giveUp);
          this.waiters.delete(waiter);
          resolve(reached);
        },
      };
      signal?.addEventListener('abort', giveUp);
      this.waiters.add(waiter);
    });
  }
}
