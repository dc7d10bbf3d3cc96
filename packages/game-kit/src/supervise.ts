import { createContext, Script } from 'node:vm';

/** A game's code broke the rule that `check` names. */
export class Violation extends Error {
  constructor(
    readonly check: 'determinism' | 'termination' | 'contract',
    message: string,
  ) {
    super(message);
  }
}

const DATE_WITHOUT_CLOCK = new Proxy(Date, {
  construct: (target, given, subclass) =>
    given.length > 0
      ? (Reflect.construct(target, given, subclass) as Date)
      : forbid('new Date(), so a replay would differ')(),
});

/**
 * Makes a function that runs a game's code, and throws a `Violation` if it overruns or consults chance or
 * the clock. A script's timeout is the one way to interrupt an endless loop without leaving this thread.
 */
export function createSupervisor(timeLimitMs: number) {
  const script = new Script('work()');
  const context = createContext();

  return function supervise<Value>(work: () => Value): Value {
    const originals = { random: Math.random, now: Date.now, Date };
    Math.random = forbid('Math.random(); draw from the `random` argument instead');
    Date.now = forbid('Date.now(), so a replay would differ');
    globalThis.Date = DATE_WITHOUT_CLOCK;
    context.work = work;
    try {
      return script.runInContext(context, { timeout: timeLimitMs, displayErrors: false }) as Value;
    } catch (error) {
      if ((error as NodeJS.ErrnoException | null)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      throw new Violation('termination', `it was still running after ${timeLimitMs} ms`);
    } finally {
      Math.random = originals.random;
      globalThis.Date = originals.Date;
      Date.now = originals.now;
    }
  };
}

function forbid(call: string) {
  return (): never => {
    throw new Violation('determinism', `it calls ${call}`);
  };
}
