const RESTED_POINTS = 3;
const REGAIN_MS = 3_600_000;

/** Points come back with time, so they are worked out when read rather than written every hour. */
export interface TrainingPoints {
  count: number;
  /** When the wait for the next point began. */
  sinceMs: number;
}

export function startingPoints(nowMs: number): TrainingPoints {
  return { count: RESTED_POINTS, sinceMs: nowMs };
}

/** The points at `nowMs`, with those regained in the meantime. */
export function pointsAt({ count, sinceMs }: TrainingPoints, nowMs: number): TrainingPoints {
  const regained = Math.max(0, Math.floor((nowMs - sinceMs) / REGAIN_MS));
  if (count + regained >= RESTED_POINTS) return { count: Math.max(count, RESTED_POINTS), sinceMs: nowMs };
  return { count: count + regained, sinceMs: sinceMs + regained * REGAIN_MS };
}

export function addPoints(points: TrainingPoints, change: number, nowMs: number): TrainingPoints {
  const { count, sinceMs } = pointsAt(points, nowMs);
  return { count: count + change, sinceMs };
}

/** When time brings the next point, or `null` if the character is rested. */
export function nextPointAt(points: TrainingPoints, nowMs: number): string | null {
  const { count, sinceMs } = pointsAt(points, nowMs);
  return count < RESTED_POINTS ? new Date(sinceMs + REGAIN_MS).toISOString() : null;
}
