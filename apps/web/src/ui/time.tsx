import { useEffect, useState } from 'react';
import { serverNow } from '../api/server-clock.js';
import { formatAge, formatClock, formatMoment } from '../language/formats.js';

export function useNow(tickMs: number): number {
  const [nowMs, setNow] = useState(serverNow);
  useEffect(() => {
    const timer = setInterval(() => setNow(serverNow()), tickMs);
    return () => clearInterval(timer);
  }, [tickMs]);
  return nowMs;
}

export function Age({ time }: { time: string }) {
  return (
    <time className="muted small" dateTime={time} title={formatMoment(time)}>
      {formatAge(time, useNow(60_000))}
    </time>
  );
}

/** Counts down to a time, or up from one. */
export function Clock(props: { until: string } | { since: string }) {
  const nowMs = useNow(1_000);
  const durationMs = 'until' in props ? Date.parse(props.until) - nowMs : nowMs - Date.parse(props.since);
  return (
    <span className="figure" role="timer">
      {formatClock(durationMs)}
    </span>
  );
}
