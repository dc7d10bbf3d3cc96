import { formatClock } from '../language/formats.js';
import { useNow } from '../ui/time.js';

const TICK_MS = 200;
const URGENT_MS = 10_000;

interface CountdownProps {
  leftMs: number;
  /** When that much was left. Without it, the time stands still. */
  sinceMs?: number;
  label?: string;
}

/** It shows 0:00 only once the time is up. */
function Face({ leftMs, label }: CountdownProps) {
  return (
    <span className="countdown figure" role="timer" aria-label={label} data-urgent={leftMs < URGENT_MS}>
      {formatClock(Math.ceil(leftMs / 1_000) * 1_000)}
    </span>
  );
}

function Running({ leftMs, sinceMs, label }: CountdownProps & { sinceMs: number }) {
  return <Face leftMs={leftMs - Math.max(0, useNow(TICK_MS) - sinceMs)} label={label} />;
}

export function Countdown({ sinceMs, ...props }: CountdownProps) {
  return sinceMs === undefined ? <Face {...props} /> : <Running {...props} sinceMs={sinceMs} />;
}
