import type { HttpRequest } from './http-request.js';
export interface Patience {
    /** How often a request is sent again after a network error, a 429, 502, 503 or 504. Default: 5. */
    retries?: number;
    /** No retry begins later than this after the first try. Default: 30,000. */
    retryForMs?: number;
    /** The time for one try. Default: 30,000. */
    timeoutMs?: number;
}
export interface TransportOptions extends Patience {
    /** Where Duelog is, without `/api`. Default: the page's own origin. */
    url?: string;
    /** The language of battle logs, `en` or `pt-BR`. A function is asked at each request. */
    language?: string | (() => string);
    fetch?: typeof fetch;
}
export interface Reply<Data> {
    data: Data;
    status: number;
    headers: Headers;
    /** A 202: the command is safe, but its effects may not show everywhere yet. */
    pending: boolean;
}
/** Sends requests, and sends them again, unchanged, while they fail for a passing reason. */
export declare class Transport {
    #private;
    private readonly options;
    constructor(options: TransportOptions);
    exchange(request: HttpRequest, call?: Patience & {
        signal?: AbortSignal;
    }): Promise<Reply<unknown>>;
    /** One try, up to the headers of a successful answer. */
    open({ method, target, headers, body }: HttpRequest, signal: AbortSignal): Promise<Response>;
    readonly lost: (cause: unknown) => never;
}
