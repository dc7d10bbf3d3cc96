import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { z } from 'zod';
import { ALL_ROUTES } from '../all-routes.js';
import { Components } from './components.js';
import { withKnownValuesOnly } from './open-enums.js';
import { openApiDocument } from './openapi-document.js';

const document = JSON.parse(JSON.stringify(openApiDocument()));
const operations = Object.values(document.paths).flatMap(Object.values);

test('every route is one operation with an id of its own', () => {
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(ALL_ROUTES.length);
});

test('every reference leads to a schema', () => {
  const names = JSON.stringify(document).match(/(?<="\$ref":")[^"]+/g);
  const known = Object.keys(document.components.schemas).map((name) => `#/components/schemas/${name}`);
  expect([...new Set(names)].sort()).toEqual(known.sort());
});

test('a command describes its callers, its key, its 202 and its problems', () => {
  const { security, parameters, responses } = document.paths['/api/matches'].post;
  expect(security).toEqual([{ player: [] }, { referee: [] }]);
  expect(parameters.map(({ name }) => name)).toEqual(expect.arrayContaining(['Idempotency-Key', 'Prefer']));
  expect(Object.keys(responses).join(' ')).toBe('201 202 400 401 403 404 409 413 415 422 429 500 503');
  expect(responses[409].description).toContain('player_busy');
});

test('query parameters have the types that they are parsed to', () => {
  const byName = Object.fromEntries(
    document.paths['/api/players'].get.parameters.map((one) => [one.name, one]),
  );
  expect(byName.limit).toMatchObject({
    required: false,
    schema: { type: 'integer', maximum: 100, default: 20 },
  });
  expect(byName.online).toMatchObject({ required: false, schema: { type: 'boolean' } });
});

test('the manual names every route, and every code of a problem', () => {
  const manual = ['api', 'tables']
    .map((page) => readFileSync(new URL(`../../../../docs/${page}.md`, import.meta.url), 'utf8'))
    .join();
  const wanted = ALL_ROUTES.flatMap(({ method, path, refusals = [] }) => [`${method} ${path}`, ...refusals]);
  expect(wanted.filter((text) => !manual.includes(`\`${text}\``))).toEqual([]);
});

test('a validator accepts a new value in an answer, but not in a request', () => {
  const accepts = (schema, value) => z.fromJSONSchema(schema).safeParse(value).success;
  const answered = (one) => one.components.schemas.Match.properties.status;
  const asked = document.paths['/api/matches'].get.parameters.find(({ name }) => name === 'status').schema;
  expect(accepts(answered(document), 'paused')).toBe(true);
  expect(accepts(answered(document), 7)).toBe(false);
  expect(accepts(asked, 'paused')).toBe(false);
  expect(answered(withKnownValuesOnly(document))).toEqual(asked);
});

test('every enum of strings in an answer or a push is open, and none in a request', () => {
  const count = (part, pattern) => JSON.stringify(part).match(pattern)?.length ?? 0;
  const answers = [document.components.schemas, operations.map(({ responses }) => responses)];
  const requests = operations.map(({ parameters, requestBody }) => [parameters, requestBody]);
  expect(count(answers, /"x-open-enum"/g)).toBe(count(answers, /"enum":\["/g));
  expect(count(requests, /"x-open-enum"/g)).toBe(0);
});

test('a named schema with an enum cannot serve as both request and answer', () => {
  const shared = z.object({ colour: z.enum(['red']) }).meta({ id: 'Shared' });
  const components = new Components();
  components.answer(shared);
  expect(() => components.request(shared)).toThrow('Shared');
});
