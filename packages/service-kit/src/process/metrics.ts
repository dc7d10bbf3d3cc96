import type { Backend, ServiceStatus } from '@duelog/contracts';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';

export const LATENCY_BUCKETS_SECONDS = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5];

/** What a process tells Prometheus. The gateway adds its own to `registry`. */
export class Metrics {
  readonly registry = new Registry();
  /** The services in this process. */
  readonly statuses = new Map<Backend, () => ServiceStatus>();

  readonly calls = new Histogram({
    name: 'duelog_call_duration_seconds',
    help: 'Calls that a service answered, by outcome: ok or the code of the refusal',
    labelNames: ['call', 'outcome'],
    buckets: LATENCY_BUCKETS_SECONDS,
    registers: [this.registry],
  });

  readonly events = new Counter({
    name: 'duelog_events_total',
    help: 'Events that this process committed',
    labelNames: ['service', 'type'],
    registers: [this.registry],
  });

  readonly gameFailures = new Counter({
    name: 'duelog_game_failures_total',
    help: 'Calls in which a game threw, broke the contract, or ran out of time or memory',
    labelNames: ['game'],
    registers: [this.registry],
  });

  private readonly positions: Gauge = new Gauge({
    name: 'duelog_applied_position',
    help: 'The last position of a source that a service has applied',
    labelNames: ['service', 'source'],
    registers: [this.registry],
    collect: () => {
      for (const [service, status] of this.statuses) {
        for (const { source, position } of status().sources)
          this.positions.set({ service, source }, position);
      }
    },
  });
}
