import type { KnownProblemCode, Problem } from './api.generated.js';
/** Games add codes of their own. `unreachable` is the SDK's: no answer came. */
export type ProblemCode = KnownProblemCode | 'unreachable' | (string & {});
/** What every failed call throws, unless the caller aborted it. */
export declare class DuelogError extends Error {
    name: string;
    /** 0 if no answer came. */
    readonly status: number;
    readonly code: ProblemCode;
    readonly detail: string;
    /** For `invalid_request`: what is wrong with each field. */
    readonly errors: NonNullable<Problem['errors']>;
    readonly retryAfterMs: number | undefined;
    constructor({ status, code, detail, errors }: Omit<Problem, 'type' | 'title'>, { retryAfterMs, cause }?: {
        retryAfterMs?: number;
        cause?: unknown;
    });
    /** Whether the same request may succeed later. */
    get transient(): boolean;
}
/** Whether this is a DuelogError, with one of the codes if any are given. */
export declare function isProblem(error: unknown, ...codes: ProblemCode[]): error is DuelogError;
export declare function unreachable(url: string, cause: unknown): DuelogError;
/** For what a proxy, or another server on the same port, sends in Duelog's place. */
export declare function unexpectedAnswer({ status, headers }: Response): DuelogError;
export declare function problemIn(response: Response): Promise<DuelogError>;
