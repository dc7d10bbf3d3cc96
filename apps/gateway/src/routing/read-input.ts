import { findUnstorable } from '@duelog/game-kit/storable';
import type { z } from 'zod';
import { type FieldError, invalidField, invalidFields, Problem } from '../problems/problem.js';

export const MAX_BODY_BYTES = 64 * 1_024;

const JSON_TYPE = /^application\/([\w.-]+\+)?json\s*(;|$)/i;

const utf8 = new TextDecoder('utf-8', { fatal: true });

export function notJson(): Problem {
  return new Problem(
    'unsupported_media_type',
    "Send JSON, with the header 'Content-Type: application/json'.",
  );
}

/** No body is an empty object, whatever type it claims. */
export function readJsonBody(contentType: string | undefined, bytes: Buffer | undefined): unknown {
  if (!bytes?.length) return {};
  if (!JSON_TYPE.test(contentType ?? '')) throw notJson();
  try {
    return JSON.parse(utf8.decode(bytes));
  } catch {
    // The parser's own message quotes the body, which may hold a password.
    throw invalidField('', 'The body is not well-formed JSON in UTF-8');
  }
}

/** A form leaves `?search=` in a query for a field that nobody filled in. */
export function withoutBlanks(query: object): object {
  return Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ''));
}

/** Parses the input, or throws the 400 that names each field at fault. */
export function checked<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const unstorable = findUnstorable(input, 'request');
  if (unstorable) throw invalidFields([unstorable]);
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  throw invalidFields(parsed.error.issues.flatMap((issue) => errorsOf(issue, input)));
}

function errorsOf(issue: z.core.$ZodIssue, input: unknown): FieldError[] {
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => ({ path: [...issue.path, key].join('.'), message: 'Unknown field' }));
  const given = issue.path.reduce((value, key) => (value as Record<PropertyKey, unknown>)?.[key], input);
  return [{ path: issue.path.join('.'), message: given === undefined ? 'Required' : issue.message }];
}
