import type { Backend, LogName } from '@duelog/contracts';
import type { KafkaEventLog } from '@duelog/event-log';
import type { Games } from '@duelog/game-kit/installed';
import type { Cut, Databases, ServiceDefinition } from '@duelog/service-kit';

const MAX_QUOTED_VIOLATIONS = 20;

/** The installation to audit. Nothing in it is changed, but for a replay's passing collections. */
export interface Subject {
  databases: Databases;
  kafka?: KafkaEventLog;
  games: Games;
  services: ServiceDefinition[];
  signal: AbortSignal;
}

/** Checks look no further than the cut, so play can go on meanwhile. */
export type Evidence = Subject & { cut: Cut };

/** One invariant. It reads in order and remembers little, so its memory does not grow with the data. */
export interface Check {
  name: string;
  invariant: string;
  /** What `Findings.checked` counts. */
  unit: string;
  isApplicable?(subject: Subject): boolean;
  run(evidence: Evidence, findings: Findings): Promise<void>;
}

export class Findings {
  checked = 0;
  /** Work that a relay or consumer has yet to do. That is no fault: it is done when the services run. */
  pending = 0;
  violations = 0;
  readonly examples: string[] = [];

  violation(description: string): void {
    if (++this.violations <= MAX_QUOTED_VIOLATIONS) this.examples.push(description);
  }
}

/** True if a service's checkpoint says that its reactions to this commit have run. */
export function hasReacted(
  cut: Cut,
  service: Backend,
  commit: { source: LogName; position: number },
): boolean {
  return commit.position <= (cut.checkpoints[service]?.sources[commit.source]?.reactedTo ?? 0);
}
