import {
  type Backend,
  BACKENDS,
  causedBy,
  type EventType,
  type Heads,
  type InputOf,
  isRefusal,
  type LogName,
  MANIFEST,
  ownerOf,
  type Refusal,
  sourcesOf,
  subscribedTypes,
  type systemCalls,
} from '@duelog/contracts';

import { LRUCache } from 'lru-cache';
import { Problem } from '../problems/problem.js';

export const SETTLE_TIMEOUT_MS = 5_000;

/** Well inside a call's deadline, so that a service that lags is not taken for one that is down. */
const REACHED_WAIT_MS = 1_000;
const MAX_PLANS = 1_000;

type AskReached = (
  service: Backend,
  wait: InputOf<typeof systemCalls.reached>,
) => Promise<{ value: number | null; heads: Heads } | Refusal>;

/** The heads of the reader's own logs, once it has applied the position. */
type Reach = Heads | 'behind' | 'unreachable';

/** A service must have applied a log. What its reactions then committed is waited for next. */
export interface Wait {
  service: Backend;
  log: LogName;
  next: Wait[];
}

/**
 * Everywhere that the effects of some events travel. Following it is what lets a client read its own writes.
 * An event that leads back to its own type is followed once, and an add-on only in its own log.
 */
export function waitsFor(
  types: readonly EventType[],
  earlier: readonly EventType[] = [],
  committer?: Backend,
): Wait[] {
  return BACKENDS.flatMap((service) =>
    sourcesOf(service).flatMap((log) => {
      if (MANIFEST[service].addOn && ownerOf(log) !== service) return [];
      const taken = subscribedTypes(service, log).filter((type) => types.includes(type));
      const followed = [...earlier, ...taken];
      const caused = causedBy(service, taken).filter((type) => !followed.includes(type));
      if (caused.length > 0) return { service, log, next: waitsFor(caused, followed, service) };
      // A service answers a wait only once it has itself applied what its reactions committed.
      return taken.length > 0 && service !== committer ? { service, log, next: [] } : [];
    }),
  );
}

/** Waits until the effects of events show in every service. The events are of these `types`, at or before `heads`. */
export class Effects {
  /** The furthest that each reader is known to have come in each log, and its own heads by then. */
  private readonly known = new Map<string, { position: number; heads: Heads }>();
  /** Commands that were committed together wait for the same positions, and share the calls. */
  private readonly asking = new Map<string, Promise<Reach>>();

  private readonly plans = new LRUCache<string, Wait[], readonly EventType[]>({
    max: MAX_PLANS,
    memoMethod: (_key, _old, { context }) => waitsFor(context),
  });

  constructor(private readonly askReached: AskReached) {}

  /** Gives false if a service is down or too slow. */
  async settle(types: readonly EventType[], heads: Heads, timeoutMs = SETTLE_TIMEOUT_MS): Promise<boolean> {
    return (await this.laggards(this.planFor(types), heads, Date.now() + timeoutMs)).length === 0;
  }

  /** `settle`, for news that must not be told before it is true. It throws a 503 if play needs a service that lags. */
  async require(types: readonly EventType[], heads: Heads): Promise<void> {
    const laggards = await this.laggards(this.planFor(types), heads, Date.now() + SETTLE_TIMEOUT_MS);
    if (laggards.some((service) => !MANIFEST[service].optional))
      throw new Problem('unavailable', 'A service is down or behind. Try again shortly.');
  }

  /** Lets an add-on apply the logs that it reads, as far as they had come. Gives false if it is down or too slow. */
  async catchUp(service: Backend, heads: Heads, timeoutMs: number): Promise<boolean> {
    const waits = sourcesOf(service).map((log) => ({ service, log, next: [] }));
    return (await this.laggards(waits, heads, Date.now() + timeoutMs)).length === 0;
  }

  /** The heads of a reader's own logs, when it was last seen to have applied more of this log. */
  headsOf(reader: Backend, log: LogName): Heads | undefined {
    return this.known.get(`${reader}/${log}`)?.heads;
  }

  private planFor(types: readonly EventType[]): Wait[] {
    return this.plans.memo(types.join(), { context: types });
  }

  /** One that lags holds up only what lies behind it, so the services that are up still show what they can. */
  private async laggards(waits: Wait[], heads: Heads, deadlineMs: number): Promise<Backend[]> {
    const ofEach = waits.map(async ({ service, log, next }) => {
      const reach = await this.waitFor(service, log, heads[log] ?? 0, deadlineMs);
      return typeof reach === 'string' ? [service] : this.laggards(next, reach, deadlineMs);
    });
    return (await Promise.all(ofEach)).flat();
  }

  private async waitFor(reader: Backend, log: LogName, position: number, deadlineMs: number): Promise<Reach> {
    const route = `${reader}/${log}`;
    for (;;) {
      const known = this.known.get(route);
      if (known && known.position >= position) return known.heads;
      const leftMs = deadlineMs - Date.now();
      if (leftMs <= 0) return 'behind';

      const question = `${route}/${position}`;
      const asked =
        this.asking.get(question) ??
        this.ask(reader, log, position).finally(() => this.asking.delete(question));
      this.asking.set(question, asked);
      const reach = await within(leftMs, asked, 'behind' as const);
      if (reach !== 'behind') return reach;
    }
  }

  private async ask(reader: Backend, source: LogName, position: number): Promise<Reach> {
    const answer = await this.askReached(reader, { source, position, waitMs: REACHED_WAIT_MS });
    if (isRefusal(answer)) return 'unreachable';
    if (answer.value === null) return 'behind';
    const route = `${reader}/${source}`;
    if (position > (this.known.get(route)?.position ?? -1))
      this.known.set(route, { position, heads: answer.heads });
    return answer.heads;
  }
}

/** A request makes several calls, and p-timeout and RxJS each cost more than some of those calls do. */
export function within<Value, Late>(
  timeoutMs: number,
  work: Promise<Value>,
  late: Late,
): Promise<Value | Late> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, timeoutMs, late);
    void work.then(resolve, reject).then(() => clearTimeout(timer));
  });
}
