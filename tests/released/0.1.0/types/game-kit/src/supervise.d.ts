/** A game's code broke the rule that `check` names. */
export declare class Violation extends Error {
    readonly check: 'determinism' | 'termination' | 'contract';
    constructor(check: 'determinism' | 'termination' | 'contract', message: string);
}
/**
 * Makes a function that runs a game's code, and throws a `Violation` if it overruns or consults chance or
 * the clock. A script's timeout is the one way to interrupt an endless loop without leaving this thread.
 */
export declare function createSupervisor(timeLimitMs: number): <Value>(work: () => Value) => Value;
