import { STATUS_CODES } from 'node:http';
import { type ProblemBody, type Refusal, type RefusalCode, REFUSALS } from '@duelog/contracts';

export type FieldError = NonNullable<Refusal['errors']>[number];

const MAX_FIELD_ERRORS = 20;
const BROKEN_RULE = 409;

interface Particulars {
  errors?: FieldError[];
  logoutReason?: Refusal['logoutReason'];
  /** In place of the one in `REFUSALS`. */
  status?: number;
  retryAfterSeconds?: number;
}

/** A refusal on its way to becoming an HTTP answer. Thrown, as Nest expects; `ProblemFilter` sends it. */
export class Problem extends Error {
  readonly status: number;

  constructor(
    readonly code: RefusalCode,
    readonly detail: string,
    readonly particulars: Particulars = {},
  ) {
    super(detail);
    this.status = particulars.status ?? REFUSALS[code];
  }

  static from({ refused, detail, errors, logoutReason }: Refusal): Problem {
    const isGamesOwn = !Object.hasOwn(REFUSALS, refused);
    return new Problem(refused as RefusalCode, detail, {
      errors,
      logoutReason,
      status: isGamesOwn ? BROKEN_RULE : undefined,
    });
  }

  toBody(): ProblemBody {
    const { status, code, detail } = this;
    const errors =
      this.particulars.errors ?? (code === 'invalid_request' ? [{ path: '', message: detail }] : undefined);
    const { logoutReason } = this.particulars;
    return {
      type: 'about:blank',
      title: STATUS_CODES[status] ?? 'Error',
      status,
      code,
      detail,
      errors,
      logoutReason,
    };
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
