import type { History } from '@duelog/client';

export interface Point {
  value: number;
  at: string;
}

function seriesOf(history: History[], read: (match: History) => (number | undefined)[]): Point[] {
  const steps = history
    .filter(({ ranked }) => ranked)
    .toReversed()
    .map((match) =>
      read(match).flatMap((value) =>
        value === undefined ? [] : { value: Math.round(value), at: match.endedAt },
      ),
    );
  return steps.flatMap((points, index) => (index === 0 ? points : points.slice(1)));
}

/** Oldest first, from the score before the first of these matches. A history lists the newest first. */
export const scoreSeries = (history: History[]) =>
  seriesOf(history, ({ scoreAfter, scoreChange }) => [scoreAfter - scoreChange, scoreAfter]);

export const ratingSeries = (history: History[], game: string) =>
  seriesOf(
    history.filter((match) => match.game === game),
    ({ ratingBefore, ratingAfter }) => [ratingBefore, ratingAfter],
  );
