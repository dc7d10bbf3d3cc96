import { type MatchmakingEvent, MAX_REPEAT_LIMIT } from '@duelog/contracts';
import type { Stream } from '@duelog/event-store';

const REPEAT_WINDOW_MS = 86_400_000;

/** When two players last started matches against each other, for the repeat limit. */
export interface Rivalry {
  startsMs: number[];
}

export function rivalryId(playerIds: (string | null)[]): string {
  return playerIds.toSorted().join('+');
}

export function recentStarts({ startsMs }: Rivalry, nowMs: number): number[] {
  return startsMs.filter((startMs) => startMs > nowMs - REPEAT_WINDOW_MS);
}

export const rivalryStream: Stream<Rivalry, MatchmakingEvent> = {
  name: 'rivalry',
  shape: 1,
  idsOf: ({ type, data }) =>
    type === 'MatchStarted' && data.countsAsRepeat
      ? [rivalryId(data.sides.map(({ playerId }) => playerId))]
      : [],
  initial: () => ({ startsMs: [] }),
  evolve(rivalry, _started, { at }) {
    const nowMs = Date.parse(at);
    return { startsMs: [...recentStarts(rivalry, nowMs), nowMs].slice(-MAX_REPEAT_LIMIT) };
  },
};
