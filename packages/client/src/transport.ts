import type { HttpRequest } from './http-request.js';
import { isProblem, problemIn, unexpectedAnswer, unreachable } from './problem.js';
import { Attempt, pause, pauseAfter } from './waiting.js';

const DEFAULT_RETRIES = 5;
const DEFAULT_RETRY_FOR_MS = 30_000;
const DEFAULT_TIMEOUT_MS = 30_000;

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
export class Transport {
  readonly #url: string;

  constructor(private readonly options: TransportOptions) {
    this.#url = (options.url ?? '').replace(/(\/api)?\/*$/, '');
  }

  async exchange(
    request: HttpRequest,
    call: Patience & { signal?: AbortSignal } = {},
  ): Promise<Reply<unknown>> {
    const retries = call.retries ?? this.options.retries ?? DEFAULT_RETRIES;
    const timeoutMs = call.timeoutMs ?? this.options.timeoutMs ?? DEFAULT_TIMEOUT_MS;
    const lastStartMs = Date.now() + (call.retryForMs ?? this.options.retryForMs ?? DEFAULT_RETRY_FOR_MS);
    for (let failures = 1; ; failures++) {
      const attempt = new Attempt(call.signal);
      try {
        return await attempt.within(timeoutMs, () => this.#tryOnce(request, attempt.signal));
      } catch (error) {
        call.signal?.throwIfAborted();
        if (!isProblem(error) || !error.transient || failures > retries) throw error;
        const pauseMs = pauseAfter(failures, error);
        if (Date.now() + pauseMs > lastStartMs) throw error;
        await pause(pauseMs, call.signal);
      } finally {
        attempt.end();
      }
    }
  }

  /** One try, up to the headers of a successful answer. */
  async open({ method, target, headers, body }: HttpRequest, signal: AbortSignal): Promise<Response> {
    const { language, fetch: send = fetch } = this.options;
    const all = { 'accept-language': typeof language === 'function' ? language() : language, ...headers };
    const given = new Headers(
      Object.entries(all).filter((pair): pair is [string, string] => Boolean(pair[1])),
    );
    const response = await send(this.#url + target, { method, headers: given, body, signal }).catch(
      this.lost,
    );
    if (!response.ok) throw await problemIn(response);
    return response;
  }

  readonly lost = (cause: unknown): never => {
    throw unreachable(this.#url, cause);
  };

  async #tryOnce(request: HttpRequest, signal: AbortSignal): Promise<Reply<unknown>> {
    const response = await this.open(request, signal);
    const { status, headers } = response;
    const text = await response.text().catch(this.lost);
    const type = request.headers.accept ?? 'application/json';
    if (text !== '' && !headers.get('content-type')?.startsWith(type)) throw unexpectedAnswer(response);
    const data: unknown = type === 'application/json' ? JSON.parse(text || 'null') : text;
    return { data, status, headers, pending: status === 202 };
  }
}
