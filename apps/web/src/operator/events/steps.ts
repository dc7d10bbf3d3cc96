import type { LoggedEvent } from '@duelog/client';

/** One commit on a request's way, with the commits that react to it. */
export interface Step {
  /** `<log>/<position>`, as a `cause` names it. */
  commit: string;
  log: string;
  cause: string;
  at: string;
  types: string[];
  next: Step[];
}

/** Links a request's events, given newest first, by their causes. Gives the steps that follow no other. */
export function firstStepsOf(events: LoggedEvent[]): Step[] {
  const steps = new Map<string, Step>();
  for (const { log, position, cause, at, type } of events.toReversed()) {
    const commit = `${log}/${position}`;
    const step = steps.get(commit) ?? { commit, log, cause, at, types: [], next: [] };
    step.types.push(type);
    steps.set(commit, step);
  }
  const first: Step[] = [];
  for (const step of steps.values()) (steps.get(step.cause)?.next ?? first).push(step);
  return first;
}
