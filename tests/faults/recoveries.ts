import type { Fault } from './fault.js';
import { KILL_A_SERVICE } from './process.faults.js';

/** Leases and timeouts take this long to run out, however quick the machine. */
const MIN_LIMIT_MS = 15_000;
const COLD_STARTS = 2;

export interface Recovery extends Pick<Fault, 'kind' | 'target'> {
  /** From undoing the fault, until every process is ready and a battle has run through every service. */
  durationMs: number;
}

export const seconds = (durationMs: number) => Number((durationMs / 1_000).toFixed(1));

/** Throws if a killed service was slow to serve again, by the measure of the machine that it ran on. */
export function requireQuickRecoveries(recoveries: Recovery[], coldStartMs: number): void {
  const limitMs = Math.max(MIN_LIMIT_MS, COLD_STARTS * coldStartMs);
  const slow = recoveries.filter(({ kind, durationMs }) => kind === KILL_A_SERVICE && durationMs > limitMs);
  if (slow.length > 0)
    throw new Error(
      `${slow.length} killed services took over ${seconds(limitMs)} s to serve again. The cold start took ${seconds(coldStartMs)} s.`,
    );
}

/** For `console.table`. */
export function recoveriesByKind(recoveries: Recovery[]) {
  const kinds = [...new Set(recoveries.map(({ kind }) => kind))].sort().map((kind) => {
    const sorted = recoveries
      .filter((each) => each.kind === kind)
      .map(({ durationMs }) => seconds(durationMs))
      .sort((a, b) => a - b);
    return [
      kind,
      { faults: sorted.length, 'median s': sorted[sorted.length >> 1], 'worst s': sorted.at(-1) },
    ];
  });
  return Object.fromEntries(kinds);
}
