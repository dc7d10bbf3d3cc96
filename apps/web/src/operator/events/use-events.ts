import type { Answer, EventFilters, LoggedEvent } from '@duelog/client';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Reader } from '../../api/intents.js';
import { UNCHANGING } from '../../api/queries.js';

export const MAX_SHOWN_EVENTS = 300;
const PAGE_EVENTS = 50;
/** A page searches only a stretch of each log. After this many, the operator says whether to go on. */
const MAX_SEARCHED_PAGES = 3;

/** Nothing in an event tells it from another of its type in the same commit. */
export type ShownEvent = LoggedEvent & { key: number };

let lastKey = 0;
const withKey = (event: LoggedEvent): ShownEvent => ({ ...event, key: ++lastKey });

async function search(admin: Reader, filters: EventFilters, cursor: string | undefined, signal: AbortSignal) {
  const pages: Answer<'listEvents'>[] = [];
  const items: ShownEvent[] = [];
  do {
    const page = await admin.listEvents(
      { ...filters, cursor, limit: PAGE_EVENTS - items.length },
      { signal },
    );
    pages.push(page);
    items.push(...page.items.map(withKey));
    cursor = page.nextCursor ?? undefined;
  } while (cursor && items.length < PAGE_EVENTS && pages.length < MAX_SEARCHED_PAGES);
  return { items, cursor, latest: pages[0]?.latest };
}

/** The events that pass the filters, newest first, with new ones as they come. Other filters need a new `key`. */
export function useEvents(admin: Reader, filters: EventFilters) {
  const past = useInfiniteQuery({
    queryKey: ['admin', 'events', filters],
    queryFn: ({ pageParam, signal }) => search(admin, filters, pageParam, signal),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ cursor }) => cursor,
    // Fetched again, the past would overlap what has arrived since.
    ...UNCHANGING,
    gcTime: 0,
  });
  const since = past.data?.pages[0]?.latest;
  const [arrived, setArrived] = useState<ShownEvent[]>([]);
  const [isLost, setLost] = useState(false);
  const [failure, setFailure] = useState<unknown>(null);

  useEffect(() => {
    if (since === undefined) return;
    const unmounted = new AbortController();
    async function follow() {
      const options = {
        signal: unmounted.signal,
        onDrop: () => setLost(true),
        onCaughtUp: () => setLost(false),
      };
      for await (const event of admin.followEvents({ ...filters, since }, options)) {
        const shown = withKey(event);
        setArrived((earlier) => [shown, ...earlier].slice(0, MAX_SHOWN_EVENTS));
      }
    }
    follow().catch(setFailure);
    return () => {
      unmounted.abort();
      setArrived([]);
    };
  }, [admin, filters, since]);

  const events = [...arrived, ...(past.data?.pages.flatMap(({ items }) => items) ?? [])];
  return {
    past,
    events: events.slice(0, MAX_SHOWN_EVENTS),
    isFull: events.length >= MAX_SHOWN_EVENTS,
    isLost,
    failure,
  };
}
