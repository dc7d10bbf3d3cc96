import { givenTimeSchema, matchDataSchema, pageQuerySchema } from '@duelog/contracts';
import { MAX_NESTING_LEVELS } from '@duelog/game-kit/storable';
import { expect, test } from '@jest/globals';
import { z } from 'zod';
import { ApiRequest, checked, readJsonBody, withoutBlanks } from './api-request.js';

function problemOf(work) {
  try {
    work();
  } catch (problem) {
    return problem.toBody();
  }
  throw new Error('The input was accepted.');
}

const nested = (levels) => JSON.parse('['.repeat(levels) + ']'.repeat(levels));

test('no body is an empty object, whatever type it claims', () => {
  expect(readJsonBody(undefined, undefined)).toEqual({});
  expect(readJsonBody('application/json', Buffer.alloc(0))).toEqual({});
  expect(readJsonBody('application/x-www-form-urlencoded', Buffer.alloc(0))).toEqual({});
});

test('a body that is not declared as JSON is a 415 naming the header', () => {
  const { status, detail } = problemOf(() =>
    readJsonBody('application/x-www-form-urlencoded', Buffer.from('{}')),
  );
  expect(status).toBe(415);
  expect(detail).toContain('Content-Type: application/json');
});

test('broken JSON is a 400 that does not quote the body', () => {
  const problem = problemOf(() => readJsonBody('application/json', Buffer.from('{"password":hunter2}')));
  expect(problem.status).toBe(400);
  expect(JSON.stringify(problem)).not.toContain('hunter2');
});

test('bytes that are not UTF-8 are refused, not replaced', () => {
  expect(problemOf(() => readJsonBody('application/json', Buffer.from('"José"', 'latin1'))).status).toBe(400);
});

test('each field at fault is named: missing, mistyped or unknown', () => {
  const schema = z.strictObject({ game: z.string(), sides: z.array(z.int()) });
  expect(problemOf(() => checked(schema, { sides: [1, 'x'], extra: 1 })).errors).toEqual([
    { path: 'game', message: 'Required' },
    { path: 'sides.1', message: expect.stringContaining('expected number') },
    { path: 'extra', message: 'Unknown field' },
  ]);
});

test.each([
  ['NUL', '{"a":{"b":"x\\u0000"}}', 'a.b'],
  ['a lone surrogate', '{"a":["\\ud83d"]}', 'a.0'],
  ['NUL in a key', '{"a":{"\\u0000":1}}', 'a'],
  ['__proto__', '{"a":{"__proto__":1}}', 'a'],
  ['a number beyond a double', '{"a":1e999}', 'a'],
])('%s is refused wherever it lies', (_, json, path) => {
  expect(problemOf(() => checked(z.unknown(), JSON.parse(json))).errors[0].path).toBe(path);
});

test('a whole surrogate pair is text like any other', () => {
  expect(checked(z.string(), '🐉')).toBe('🐉');
});

test('nesting is bounded', () => {
  expect(checked(z.unknown(), nested(MAX_NESTING_LEVELS))).toEqual(nested(MAX_NESTING_LEVELS));
  expect(problemOf(() => checked(z.unknown(), nested(MAX_NESTING_LEVELS + 1))).status).toBe(400);
  expect(problemOf(() => checked(z.unknown(), nested(30_000))).status).toBe(400);
});

test('a blank query parameter counts as left out', () => {
  expect(checked(pageQuerySchema, withoutBlanks({ limit: '', cursor: '' }))).toEqual({ limit: 20 });
});

test.each(['0', '101', '1.5', '0x10', '1e1', ['1', '2']])('the limit %j is refused', (limit) => {
  expect(problemOf(() => checked(pageQuerySchema, { limit })).errors[0].path).toBe('limit');
});

test.each([
  ['1930-07-13', '1930-07-13T00:00:00.000Z'],
  ['2026-03-01T22:30:00-03:00', '2026-03-02T01:30:00.000Z'],
])('the time %s is stored as %s', (given, stored) => {
  expect(checked(givenTimeSchema, given)).toBe(stored);
});

test.each(['2026-02-30', '2026-03-01T10:00:00', '01/03/2026', '9999-12-31T23:59:59-01:00'])(
  'the time %s is refused',
  (given) => {
    expect(problemOf(() => checked(givenTimeSchema, given)).detail).toContain('Give a time');
  },
);

test("a match's data is bounded in bytes, not in characters", () => {
  expect(matchDataSchema.safeParse({ a: 'e'.repeat(16_000) }).success).toBe(true);
  expect(matchDataSchema.safeParse({ a: 'é'.repeat(9_000) }).success).toBe(false);
});

const requestWith = (headers) =>
  new ApiRequest({}, { headers, caller: { kind: 'anonymous' } }, { getHeader() {}, header() {} });

test.each([
  [undefined, 'en'],
  ['pt-BR,pt;q=0.9,en;q=0.8', 'pt-BR'],
  ['PT-pt', 'pt-BR'],
  ['fr, en;q=0.5, pt;q=0.7', 'pt-BR'],
  ['en-GB, pt', 'en'],
  ['pt;q=0, *', 'en'],
])('Accept-Language %s gives %s', (header, language) => {
  expect(requestWith({ 'accept-language': header }).language()).toBe(language);
});

test.each([
  ['text/csv', true],
  ['text/csv; charset=utf-8, */*', true],
  ['text/csv;q=0.5, application/json', false],
  ['*/*', false],
  [undefined, false],
])('Accept %s asks for CSV: %s', (header, isCsv) => {
  expect(requestWith({ accept: header }).prefersCsv()).toBe(isCsv);
});

test('respond-async is found among other preferences', () => {
  expect(requestWith({ prefer: 'wait=10, Respond-Async' }).respondsAsync).toBe(true);
  expect(requestWith({ prefer: 'return=minimal' }).respondsAsync).toBe(false);
});
