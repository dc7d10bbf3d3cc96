import { retryForever } from '@duelog/async';
import type { CommitLog } from '@duelog/event-store';

/**
 * A change stream that tells a log of other replicas' commits at once. Without it they are found by polling.
 * MongoDB wakes every open stream for every write of any service, so a lone replica keeps none.
 */
export class ReplicaWatch {
  private watching?: AbortController;

  constructor(private readonly log: CommitLog) {}

  open(): void {
    if (this.watching) return;
    this.watching = new AbortController();
    const { signal } = this.watching;
    const watch = () =>
      this.log.watch(signal).then(() => Promise.reject(new Error('The change stream ended.')));
    void retryForever(signal, watch, () => undefined);
  }

  close(): void {
    this.watching?.abort();
    this.watching = undefined;
  }
}
