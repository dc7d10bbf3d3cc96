import { createHmac, hash } from 'node:crypto';
import type { CallContext } from '@duelog/contracts';
import { invalidField } from '../problems/problem.js';
import type { Route } from './route.js';

export const MAX_IDEMPOTENCY_KEY_LENGTH = 255;

/** A fingerprint is stored for ever, and a short password could be guessed back from its digest. */
const SECRET_FIELDS = new Set(['password', 'currentPassword', 'newPassword', 'accessToken']);

/** A string of RFC 9651, which is how the header's draft writes a key. */
const QUOTED = /^"((?:[^"\\]|\\["\\])+)"$/;

/** The digests by which a service knows a request again. */
export function idempotencyOf(
  header: string | undefined,
  { method, path }: Pick<Route, 'method' | 'path'>,
  params: unknown,
  body: unknown,
): CallContext['request'] {
  if (header === undefined) return undefined;
  const key = QUOTED.exec(header)?.[1]?.replace(/\\(.)/g, '$1') ?? header;
  if (key === '' || key.length > MAX_IDEMPOTENCY_KEY_LENGTH)
    throw invalidField(
      'Idempotency-Key',
      `Give 1 to ${MAX_IDEMPOTENCY_KEY_LENGTH} characters, such as a UUID`,
    );
  const fields = Object.entries(body ?? {}).filter(([name]) => !SECRET_FIELDS.has(name));
  const canonical = JSON.stringify([method, path, params, Object.fromEntries(fields)], withSortedKeys);
  // Only the key's digest is stored, so nobody can test a guess at a deleted player's name against this.
  const digestsOf = (text: string) => ({
    key: hash('sha256', text, 'base64url'),
    fingerprint: createHmac('sha256', text).update(canonical).digest('base64url'),
  });
  return key === header ? digestsOf(key) : { ...digestsOf(key), quoted: digestsOf(header) };
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
