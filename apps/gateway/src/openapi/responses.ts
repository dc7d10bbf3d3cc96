import { problemSchema, type RefusalCode, REFUSALS } from '@duelog/contracts';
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
          description:
            { 101: 'A WebSocket', 202: 'Under way', 303: 'A redirect' }[route.successStatus] ?? 'Done',
          content: route.answer && {
            ...json(route.answer),
            ...(route.csv && { 'text/csv': { schema: { type: 'string' } } }),
          },
        };

  if (route.etag) responses[304] = { description: 'If-None-Match holds the ETag of the answer' };

  const content = { 'application/problem+json': { schema: components.answer(problemSchema) } };
  for (const [status, codes] of problemCodesOf(route)) {
    const headers = status === 429 || status === 503 ? RETRY_AFTER : undefined;
    responses[status] = { description: [...codes].map((code) => `\`${code}\``).join(', '), headers, content };
  }
  return responses;
}

function problemCodesOf({
  method,
  path,
  callers,
  kind,
  refusals = [],
  statuses,
}: Route): Map<number, Set<string>> {
  const when = (applies: boolean, ...codes: RefusalCode[]) => (applies ? codes : []);
  const all = [
    ...refusals,
    ...when(!callers.includes('anonymous'), 'unauthenticated', 'forbidden', 'banned'),
    ...when(path.includes('{'), 'not_found'),
    ...when(method !== 'GET', 'payload_too_large', 'unsupported_media_type'),
    ...when(kind === 'command', 'idempotency_key_reused'),
    ...when(true, 'invalid_request', 'rate_limited', 'internal', 'unavailable'),
  ];
  const codes = new Map<number, Set<string>>();
  for (const code of all) {
    const status = statuses?.[code] ?? REFUSALS[code];
    codes.set(status, (codes.get(status) ?? new Set<string>()).add(code));
  }
  return codes;
}
