import { STATUS_CODES } from 'node:http';
import type { ProblemBody, Refusal } from '@duelog/contracts';

export type FieldError = NonNullable<Refusal['errors']>[number];

const MAX_FIELD_ERRORS = 20;
const BROKEN_RULE = 409;

const STATUS_BY_CODE = new Map(
  Object.entries({
    invalid_request: 400,
    unauthenticated: 401,
    invalid_credentials: 401,
    forbidden: 403,
    banned: 403,
    not_found: 404,
    method_not_allowed: 405,
    payload_too_large: 413,
    unsupported_media_type: 415,
    idempotency_key_reused: 422,
    rate_limited: 429,
    internal: 500,
    unavailable: 503,
  }),
);

interface Particulars {
  errors?: FieldError[];
  /** For the rare code whose status depends on the route. */
  status?: number;
  retryAfterSeconds?: number;
}

/** A refusal on its way to becoming an HTTP answer. Thrown, as Nest expects; `ProblemFilter` sends it. */
export class Problem extends Error {
  readonly status: number;

  constructor(
    readonly code: string,
    readonly detail: string,
    readonly particulars: Particulars = {},
  ) {
    super(detail);
    this.status = particulars.status ?? STATUS_BY_CODE.get(code) ?? BROKEN_RULE;
  }

  static from({ refused, detail, errors }: Refusal): Problem {
    return new Problem(refused, detail, { errors });
  }

  toBody(): ProblemBody {
    const { status, code, detail } = this;
    const errors =
      this.particulars.errors ?? (code === 'invalid_request' ? [{ path: '', message: detail }] : undefined);
    return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, code, detail, errors };
  }
}

export function invalidFields(all: FieldError[]): Problem {
  const errors = all.slice(0, MAX_FIELD_ERRORS);
  const detail = errors.map(({ path, message }) => (path ? `${path}: ${message}` : message)).join('; ');
  return new Problem('invalid_request', detail, { errors });
}

export function invalidField(path: string, message: string): Problem {
  return invalidFields([{ path, message }]);
}
