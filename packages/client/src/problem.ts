import type { KnownProblemCode, Problem } from './api.generated.js';
import type { Open } from './operations.js';

/** Games add codes of their own. `unreachable` is the SDK's: no answer came. */
export type ProblemCode = Open<KnownProblemCode | 'unreachable'>;

const TRANSIENT_STATUSES = new Set([0, 429, 502, 503, 504]);

/** What every failed call throws, unless the caller aborted it. */
export class DuelogError extends Error {
  override name = 'DuelogError';
  /** 0 if no answer came. */
  readonly status: number;
  readonly code: ProblemCode;
  readonly detail: string;
  /** For `invalid_request`: what is wrong with each field. */
  readonly errors: NonNullable<Problem['errors']>;
  /** For `unauthenticated`: why the login ended, if that is known. */
  readonly logoutReason?: Problem['logoutReason'];
  readonly retryAfterMs: number | undefined;

  constructor(
    { status, code, detail, errors = [], logoutReason }: Omit<Problem, 'type' | 'title'>,
    { retryAfterMs, cause }: { retryAfterMs?: number; cause?: unknown } = {},
  ) {
    super(detail, { cause });
    this.status = status;
    this.code = code;
    this.detail = detail;
    this.errors = errors;
    this.logoutReason = logoutReason;
    this.retryAfterMs = retryAfterMs;
  }

  /** Whether the same request may succeed later. */
  get transient(): boolean {
    return TRANSIENT_STATUSES.has(this.status);
  }
}

/** Whether this is a DuelogError, with one of the codes if any are given. */
export function isProblem(error: unknown, ...codes: ProblemCode[]): error is DuelogError {
  return error instanceof DuelogError && (codes.length === 0 || codes.includes(error.code));
}

/** Whether a stream that outlasts every outage should try again. */
export function mayPass(error: unknown): error is DuelogError {
  return isProblem(error) && (error.transient || error.status >= 500);
}

export function unreachable(url: string, cause: unknown): DuelogError {
  const detail = `Duelog does not answer at ${url || 'this address'}.`;
  return new DuelogError({ status: 0, code: 'unreachable', detail }, { cause });
}

/** For what a proxy, or another server on the same port, sends in Duelog's place. */
export function unexpectedAnswer({ status, headers }: Response): DuelogError {
  const detail = `The answer (${status}, ${headers.get('content-type') ?? 'no content type'}) is not Duelog's.`;
  const code = TRANSIENT_STATUSES.has(status) ? 'unavailable' : 'unexpected_answer';
  return new DuelogError({ status, code, detail }, { retryAfterMs: retryAfterOf(headers) });
}

export async function problemIn(response: Response): Promise<DuelogError> {
  const body = (await response.json().catch(() => null)) as Problem | null;
  if (typeof body?.code !== 'string' || typeof body.detail !== 'string') return unexpectedAnswer(response);
  return new DuelogError(
    { ...body, status: response.status },
    { retryAfterMs: retryAfterOf(response.headers) },
  );
}

function retryAfterOf(headers: Headers): number | undefined {
  const text = headers.get('retry-after') ?? '';
  const waitMs = /^\d+$/.test(text) ? Number(text) * 1_000 : Date.parse(text) - Date.now();
  return Number.isNaN(waitMs) ? undefined : Math.max(0, waitMs);
}
