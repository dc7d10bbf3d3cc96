import type { MatchChange } from '@duelog/contracts';

/** A point in the feed: after one change of a commit, or without `index`, after the whole commit. */
export interface FeedPoint {
  position: number;
  index?: number;
}

export function formatFeedId({ position, index }: FeedPoint): string {
  return index === undefined ? `${position}` : `${position}-${index}`;
}

export function parseFeedId(id: string): FeedPoint | undefined {
  const [, position, index] = /^(\d{1,15})(?:-(\d{1,9}))?$/.exec(id) ?? [];
  if (position === undefined) return undefined;
  return index === undefined
    ? { position: Number(position) }
    : { position: Number(position), index: Number(index) };
}

/** The last commit that has nothing more to give. */
export function lastFinishedCommit({ position, index }: FeedPoint): number {
  return index === undefined ? position : Math.max(position - 1, 0);
}

export function comesAfter(change: Pick<MatchChange, 'position' | 'index'>, point: FeedPoint): boolean {
  return (
    change.position > point.position ||
    (change.position === point.position && change.index > (point.index ?? Infinity))
  );
}
