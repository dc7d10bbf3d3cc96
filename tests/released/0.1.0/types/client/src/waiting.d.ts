import type { DuelogError } from './problem.js';
/** Doubles with each failure. The jitter keeps clients that failed together from returning together. */
export declare function pauseAfter(failures: number, error?: DuelogError): number;
/** Ends early, and quietly, if the signal aborts. */
export declare function pause(durationMs: number, signal?: AbortSignal): Promise<void>;
/** One connection's life: it ends when the caller aborts, or when one step takes too long. */
export declare class Attempt {
    #private;
    readonly signal: AbortSignal;
    constructor(outer: AbortSignal | undefined);
    within<T>(timeoutMs: number, step: () => Promise<T>): Promise<T>;
    readonly end: () => void;
}
