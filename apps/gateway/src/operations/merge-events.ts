import type { FoundEvents, LoggedEvent, LogName, LogPoint } from '@duelog/contracts';

export type Searched = FoundEvents & { log: LogName; from: LogPoint };

const EXHAUSTED: LogPoint = [0, 0];

/**
 * Makes one page of what the searches of several logs found, each of which asked for one more than `limit`. It
 * ends where any search gave up: that log may hold events newer than the others' next. `points` is null at the end.
 */
export function mergeNewestFirst(
  searches: Searched[],
  limit: number,
): { items: LoggedEvent[]; points: Partial<Record<LogName, LogPoint>> | null } {
  const queues = searches.map(({ log, from, found, cutOff }) => ({
    log,
    point: from,
    steps: [
      ...found.map(({ event, next }) => ({ at: event.at, event, next })),
      ...(cutOff ? [{ ...cutOff, event: undefined }] : []),
    ],
  }));

  const items: LoggedEvent[] = [];
  while (items.length < limit) {
    const [newest] = queues
      .filter(({ steps }) => steps.length > 0)
      .sort((a, b) => b.steps[0]!.at.localeCompare(a.steps[0]!.at));
    if (!newest) break;
    const { event, next } = newest.steps[0]!;
    newest.point = next;
    if (!event) break;
    items.push(event);
    newest.steps.shift();
  }

  if (queues.every(({ steps }) => steps.length === 0)) return { items, points: null };
  return {
    items,
    points: Object.fromEntries(
      queues.map(({ log, point, steps }) => [log, steps.length > 0 ? point : EXHAUSTED]),
    ),
  };
}
