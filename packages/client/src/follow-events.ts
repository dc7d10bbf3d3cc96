import type { LoggedEvent } from './api.generated.js';
import type { Answer, Input } from './operations.js';
import { DuelogError, mayPass } from './problem.js';
import { pause, pauseAfter } from './waiting.js';

const DEFAULT_POLL_MS = 500;
const PAGE_EVENTS = 100;
/** Of a longer backlog only the cursors are kept, and its pages are fetched again in their turn. */
const MAX_HELD_PAGES = 10;
const MAX_BACKLOG_PAGES = 10_000;

type Page = Answer<'listEvents'>;
type Query = Input<'listEvents'>;

/** The filters of `listEvents`, and a `latest` to go on from. Default: from now on. */
export type EventFilters = Omit<Query, 'limit' | 'cursor'>;

export interface FollowOptions {
  /** Ends the iteration, without an error. */
  signal?: AbortSignal;
  /** The pause between two looks at the logs. Default: 500. */
  pollMs?: number;
  /** Called when every event up to `latest` has been given. Pass it as `since` to go on from there later. */
  onCaughtUp?: (latest: string) => void;
  /** Called when a request fails for a passing reason, before the next try. */
  onDrop?: (error: DuelogError) => void;
}

/** Goes on for as long as it is iterated, and throws only what trying again cannot mend. */
export async function* followEvents(
  listEvents: (query: Query) => Promise<Page>,
  { since, ...filters }: EventFilters,
  { signal, pollMs = DEFAULT_POLL_MS, onCaughtUp, onDrop }: FollowOptions,
): AsyncGenerator<LoggedEvent, void> {
  async function pageAt(cursor?: string): Promise<Page> {
    for (let failures = 1; ; failures++) {
      try {
        return await listEvents({ ...filters, since, cursor, limit: PAGE_EVENTS });
      } catch (error) {
        if (!mayPass(error)) throw error;
        onDrop?.(error);
        await pause(pauseAfter(failures, error), signal);
      }
    }
  }

  try {
    // A blank mark would be ignored, and bring every event there is.
    since ||= (await pageAt()).latest;
    while (!signal?.aborted) {
      const newest = await pageAt();
      for await (const event of oldestFirst(newest, pageAt)) {
        if (signal?.aborted) return;
        yield event;
      }
      since = newest.latest;
      onCaughtUp?.(since);
      await pause(pollMs, signal);
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
}

/** Pages run from new to old, so the last must be found before the first event can be given. */
async function* oldestFirst(newest: Page, pageAt: (cursor: string) => Promise<Page>) {
  const backlog: (Page | string)[] = [newest];
  for (let cursor = newest.nextCursor; cursor !== null;) {
    const page = await pageAt(cursor);
    if (page.items.length > 0) backlog.push(backlog.length < MAX_HELD_PAGES ? page : cursor);
    if (backlog.length > MAX_BACKLOG_PAGES) {
      const detail = `Over ${MAX_BACKLOG_PAGES} pages of events are waiting. Narrow the filters, or follow from now on.`;
      throw new DuelogError({ status: 400, code: 'too_far_behind', detail });
    }
    cursor = page.nextCursor;
  }
  for (const held of backlog.reverse()) {
    const { items } = typeof held === 'string' ? await pageAt(held) : held;
    yield* items.reverse();
  }
}
