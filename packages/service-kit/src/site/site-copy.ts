import { NEW_SITE, SITE_FRESH_MS, type SiteRecord } from '@duelog/contracts';
import type { Games } from '@duelog/game-kit/installed';

/**
 * Keeps a process's `Games` in step with the site. Replicas take turns at their events, so none can count on hearing
 * of a change. Each reads the site again before it uses an old copy, and a change answers only once all copies are old.
 */
export class SiteCopy {
  private latest: SiteRecord = { ...NEW_SITE, position: 0 };
  private readAtMs = -Infinity;
  private reading: Promise<SiteRecord> = Promise.resolve(this.latest);

  constructor(
    protected readonly games: Games,
    private readonly read: () => Promise<SiteRecord | null>,
  ) {}

  /** If the site cannot be read, play goes on by the copy. Whatever keeps it from being read shows in the status. */
  fresh(): Promise<SiteRecord> {
    // Not the injected clock: this is about real delays between processes.
    if (performance.now() - this.readAtMs < SITE_FRESH_MS) return this.reading;
    this.readAtMs = performance.now();
    return (this.reading = this.read().then(
      (site) => {
        if (site && site.position > this.latest.position) this.games.adopt((this.latest = site));
        return this.latest;
      },
      () => this.latest,
    ));
  }
}
