import { problemSchema } from '@duelog/contracts';
import type { z } from 'zod';
import type { Route } from '../routing/route.js';
import type { Components } from './components.js';

const RETRY_AFTER = { 'Retry-After': { description: 'Seconds to wait', schema: { type: 'integer' } } };

export function responsesOf(route: Route, components: Components): Record<number, object> {
  const json = (schema?: z.ZodType) =>
    schema && { 'application/json': { schema: components.answer(schema) } };
  const responses: Record<number, object> = {};

  if (route.kind === 'command' || route.kind === 'login') {
    const description = 'Stored, but not yet visible everywhere';
    responses[202] = { description, content: json(route.soFar ?? route.answer) };
  }
  responses[route.successStatus] =
    route.kind === 'stream' && route.answer
      ? {
          description: 'Server-Sent Events. The schema gives the data of each event, by its name',
          content: { 'text/event-stream': { schema: components.answer(route.answer) } },
        }
      : {
          description: route.successStatus === 202 ? 'Under way' : 'Done',
          content: route.answer && {
            ...json(route.answer),
            ...(route.csv && { 'text/csv': { schema: { type: 'string' } } }),
          },
        };

  const content = { 'application/problem+json': { schema: components.answer(problemSchema) } };
  for (const [status, codes] of problemCodesOf(route)) {
    const headers = status === 429 || status === 503 ? RETRY_AFTER : undefined;
    responses[status] = { description: [...codes].map((code) => `\`${code}\``).join(', '), headers, content };
  }
  return responses;
}

function problemCodesOf({ method, path, callers, kind, problems = {} }: Route): Map<number, Set<string>> {
  const isGuarded = !callers.includes('anonymous');
  const common: [applies: boolean, status: number, code: string][] = [
    [true, 400, 'invalid_request'],
    [isGuarded, 401, 'unauthenticated'],
    [isGuarded, 403, 'forbidden'],
    [isGuarded, 403, 'banned'],
    [path.includes('{'), 404, 'not_found'],
    [method !== 'GET', 413, 'payload_too_large'],
    [method !== 'GET', 415, 'unsupported_media_type'],
    [kind === 'command', 422, 'idempotency_key_reused'],
    [true, 429, 'rate_limited'],
    [true, 500, 'internal'],
    [true, 503, 'unavailable'],
  ];
  const codes = new Map(Object.entries(problems).map(([status, own]) => [Number(status), new Set(own)]));
  for (const [applies, status, code] of common) {
    if (applies) codes.set(status, (codes.get(status) ?? new Set<string>()).add(code));
  }
  return codes;
}
